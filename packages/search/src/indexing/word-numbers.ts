import type { Encoder, Word } from "@clsts/scorers";
import { FormCodes, vocabularyOf } from "@clsts/scorers/internal";
import { makeMovable } from "../layout/columns.js";
import { createWords, factsOf, makeRoomFor, rowOfWord, type Words } from "../layout/words.js";
import { checkLengths } from "../limits.js";

/** Is given each text's place and its words' codes: twice a word's number, plus 1 if it is known. */
type Visit = (at: number, codes: readonly number[], language?: string | null) => void;

/** Numbers words as they first come, and lays each out once. */
export class WordNumbers {
  readonly #byForm = new Map<Encoder["encode"], FormCodes>();
  #newWords = createWords();
  #taken = 0;

  /** With `warms`, the encoder's cache is left with the words, for a search that soon needs them again. */
  async read(encoder: Encoder, texts: string[], warms: boolean, visit: Visit): Promise<void> {
    const forms = this.#formsOf(encoder);
    if (forms && !warms) {
      if (this.#newWords.count === 0) makeMovable(this.#newWords);
      for (let at = 0; at < texts.length; at++)
        visit(at, forms.ofText(texts[at]), encoder.language);
      return;
    }
    const encoded = await encoder.encode(texts);
    checkLengths(encoded, "corpus");
    makeRoomFor(this.#newWords, encoded);
    const codes = new Map<Word, number>();
    const codeOf = (word: Word): number => {
      if (forms) return forms.ofWord(word);
      const code = codes.get(word) ?? this.#add(word);
      codes.set(word, code);
      return code;
    };
    for (let at = 0; at < texts.length; at++) {
      visit(at, encoded[at].words.map(codeOf), encoded[at].language);
    }
  }

  /** The words that have got numbers since the last call, in their order. */
  takeNewWords(): Words {
    const words = this.#newWords;
    this.#taken += words.count;
    this.#newWords = createWords();
    return words;
  }

  /** An encoder with no vocabulary, such as a transformer, may give one form many words. */
  #formsOf(encoder: Encoder): FormCodes | undefined {
    const vocabulary = vocabularyOf(encoder);
    if (vocabulary && !this.#byForm.has(encoder.encode)) {
      this.#byForm.set(encoder.encode, new FormCodes(vocabulary, (word) => this.#add(word)));
    }
    return this.#byForm.get(encoder.encode);
  }

  #add(word: Word): number {
    return 2 * (this.#taken + rowOfWord(this.#newWords, factsOf(word))) + Number(word.known);
  }
}
