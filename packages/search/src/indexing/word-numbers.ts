import type { Encoder } from "@clsts/scorers";
import {
  EntryColumn,
  FormCodes,
  factsOfEntry,
  factsOfWord,
  vocabularyOf,
  type WordFacts,
} from "@clsts/scorers/internal";
import { makeMovable } from "../layout/columns.js";
import { createWords, makeRoomFor, rowOfWord, type Words } from "../layout/words.js";
import { checkLengths } from "../limits.js";

/** Is given each text's place and its words' codes: twice a word's number, plus 1 if it is known. */
type Visit = (at: number, codes: readonly number[], language?: string | null) => void;

/** Numbers words as they first come, and lays each out. One may come again under another number. */
export class WordNumbers {
  readonly #byEntry = new EntryColumn((entry, table) =>
    this.#add(factsOfEntry(entry), table.isKnown(entry)),
  );
  readonly #byForm = new Map<Encoder["encode"], FormCodes>();
  #newWords = createWords();
  #taken = 0;

  /** Unless the corpus `isLarge`, the word table is left with its words, which a search needs again. */
  async read(encoder: Encoder, texts: string[], isLarge: boolean, visit: Visit): Promise<void> {
    const forms = isLarge ? this.#formsOf(encoder) : undefined;
    if (forms) {
      if (this.#newWords.count === 0) makeMovable(this.#newWords);
      for (let at = 0; at < texts.length; at++)
        visit(at, forms.ofText(texts[at]), encoder.language);
      return;
    }
    const encoded = await encoder.encode(texts);
    checkLengths(encoded, "corpus");
    makeRoomFor(this.#newWords, encoded);
    for (let at = 0; at < texts.length; at++) {
      visit(at, this.#byEntry.of(encoded[at]), encoded[at].language);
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
      const codes = new FormCodes(vocabulary, (word) => this.#add(factsOfWord(word), word.known));
      this.#byForm.set(encoder.encode, codes);
    }
    return this.#byForm.get(encoder.encode);
  }

  #add(facts: WordFacts, isKnown: boolean): number {
    return 2 * (this.#taken + rowOfWord(this.#newWords, facts)) + Number(isKnown);
  }
}
