import { createMatrix, type Matrix } from "@clsts/kernels";
import { roundUp } from "@clsts/kernels/internal";
import type { Pack } from "@clsts/vectors";
import { fromLists, mapValues, type SparseMatrix } from "./sparse.js";
import { PANEL_COLUMNS } from "./sparse-product.js";
import { WordNumbers } from "./word-numbers.js";
import type { Work } from "./work.js";

/** A sentence, phrase or word of the new language, and its translation. */
export interface TextPair {
  readonly source: string;
  readonly target: string;
}

/** Pairs of texts as rows of word numbers, in the order of the text. */
export interface Bitext {
  /** Folded. */
  words: string[];
  sources: SparseMatrix;
  /** Each entry is the weight of a word that the teacher knows. */
  targets: SparseMatrix;
  /** The teacher's vector for each column of `targets`, padded with zeros for the kernel. */
  vectors: Matrix;
  /** The share of the translations' words that the teacher knows. */
  coverage: number;
}

/** A longer text says little about any one word. */
const MAXIMUM_WORDS = 300;
const PAIRS_A_PAUSE = 500;

/** Keeps the pairs that have usable words on both sides. */
export function* readBitext(pairs: readonly TextPair[], teacher: Pack): Work<Bitext> {
  const [source, target] = [new WordNumbers(), new WordNumbers()];
  const ranks: number[] = [];
  const sources: number[][] = [];
  const targets: number[][] = [];
  let [seen, known] = [0, 0];
  for (const [index, pair] of pairs.entries()) {
    if (index % PAIRS_A_PAUSE === 0) yield index / pairs.length;
    const all = target.of(pair.target);
    for (const word of target.words.slice(ranks.length)) ranks.push(teacher.indexOf(word));
    const translation = all.filter((word) => ranks[word] >= 0);
    seen += all.length;
    known += translation.length;
    if (!isUsable(translation)) continue;
    const words = source.of(pair.source);
    if (!isUsable(words)) continue;
    sources.push(words);
    targets.push(translation);
  }

  const vectors = createMatrix(ranks.length, roundUp(teacher.dimensions, PANEL_COLUMNS));
  for (const [word, rank] of ranks.entries()) {
    if (rank >= 0) teacher.vectorAt(rank, vectors.data.subarray(word * vectors.columns));
  }
  // The root of the weight by rank, which itself would leave common words too little to learn from.
  const weights = ranks.map((rank) => Math.log(2 + rank));
  return {
    words: source.words,
    sources: fromLists(sources, source.words.length),
    targets: mapValues(fromLists(targets, ranks.length), (_value, _row, word) => weights[word]),
    vectors,
    coverage: known / Math.max(1, seen),
  };
}

function isUsable(words: readonly number[]): boolean {
  return words.length > 0 && words.length <= MAXIMUM_WORDS;
}
