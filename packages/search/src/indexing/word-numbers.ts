import type { Encoder, Word } from "@clsts/scorers";
import { sparingEncode } from "@clsts/scorers/internal";
import { createWords, factsOf, rowOfWord, type Words } from "../layout/words.js";

/** Stands for a word that is laid out already, so that its vector is not decoded or guessed again. */
class NumberedWord implements Word {
  readonly vector = null;
  readonly norm = 1;
  readonly weight = 1;

  constructor(
    readonly form: string,
    readonly known: boolean,
    readonly number: number,
  ) {}
}

/** The words of an encoder that gives one word for each form. */
interface Lexicon {
  /** Twice a form's number, plus 1 if its word is known. Objects would take several times the memory. */
  readonly codes: Map<string, number>;
  readonly encoder: Encoder;
}

/** Numbers words as they first come, and lays each out once, however often its encoder forgets it. */
export class WordNumbers {
  readonly #lexicons = new Map<Encoder["encode"], Lexicon>();
  /** The words of other encoders, such as transformers. */
  readonly #others = new Map<Word, number>();
  #newWords = createWords();
  #taken = 0;

  /** What to encode with in an encoder's place. Its words are good only for `writerFor`. */
  standInFor(encoder: Encoder): Encoder {
    const lexicon = this.#lexiconOf(encoder);
    // A search of a small corpus soon needs the real words again, and finds them in the encoder's cache.
    return lexicon?.codes.size ? lexicon.encoder : encoder;
  }

  /** Gives what writes the numbers of an encoder's words to `out`, from `start` on. */
  writerFor(encoder: Encoder): (out: Int32Array, start: number, words: readonly Word[]) => void {
    const codes = this.#lexiconOf(encoder)?.codes;
    return (out, start, words) => {
      for (let at = 0; at < words.length; at++) {
        const word = words[at];
        if (word instanceof NumberedWord) out[start + at] = word.number;
        else out[start + at] = codes ? this.#numberOfForm(codes, word) : this.#numberOfOther(word);
      }
    };
  }

  /** The words that have got numbers since the last call, in their order. */
  takeNewWords(): Words {
    const words = this.#newWords;
    this.#taken += words.count;
    this.#newWords = createWords();
    this.#others.clear();
    return words;
  }

  #lexiconOf(encoder: Encoder): Lexicon | undefined {
    const held = this.#lexicons.get(encoder.encode);
    if (held) return held;
    const codes = new Map<string, number>();
    const encode = sparingEncode(encoder, (form) => {
      const code = codes.get(form);
      return code === undefined ? undefined : new NumberedWord(form, code % 2 === 1, code >> 1);
    });
    const lexicon = encode && { codes, encoder: { ...encoder, encode } };
    if (lexicon) this.#lexicons.set(encoder.encode, lexicon);
    return lexicon;
  }

  #numberOfForm(codes: Map<string, number>, word: Word): number {
    const code = codes.get(word.form);
    if (code !== undefined) return code >> 1;
    const number = this.#add(word);
    codes.set(word.form, 2 * number + Number(word.known));
    return number;
  }

  #numberOfOther(word: Word): number {
    const number = this.#others.get(word) ?? this.#add(word);
    this.#others.set(word, number);
    return number;
  }

  #add(word: Word): number {
    return this.#taken + rowOfWord(this.#newWords, factsOf(word));
  }
}
