// What the ablation adds, row by row, and how it takes away the levers that are in code.
import type { EncodedText, Word } from "@clsts/scorers";
import type { Pack } from "@clsts/vectors";

/** A lever, and the system that has it and all those before it. */
export interface Lever {
  readonly label: string;
  /** The folder of its vectors and weights, within the pack builder's work folder. */
  readonly stage: string;
  readonly guesses?: boolean;
  readonly roots?: boolean;
}

export const LEVERS: readonly Lever[] = [
  { label: "spaCy vectors, mapped with dictionaries", stage: "stages/monolingual" },
  { label: "+ LaBSE's word vectors", stage: "stages/teacher" },
  { label: "+ moving words toward their translations", stage: "stages/retrofit" },
  { label: "+ training on sentences", stage: "stages/sentences" },
  { label: "+ learned weights", stage: "trained" },
  { label: "+ stems and compounds for unknown words", stage: "trained", guesses: true },
  { label: "+ roots of the weights in search", stage: "trained", guesses: true, roots: true },
];

/** A pack in which an unknown word finds no relatives, and so has only its spelling. */
export function withoutGuesses(pack: Pack): Pack {
  return { ...pack, matchPrefix: () => ({ prefix: "", rows: [] }) };
}

/** Undoes the roots that search takes. A word stays one object, as search knows it by that. */
export function squareWeights(texts: readonly EncodedText[]): EncodedText[] {
  const squares = new Map<Word, Word>();
  function square(word: Word): Word {
    const squared = squares.get(word) ?? { ...word, weight: word.weight ** 2 };
    squares.set(word, squared);
    return squared;
  }
  return texts.map(({ tokens, words }) => ({ tokens, words: words.map(square) }));
}
