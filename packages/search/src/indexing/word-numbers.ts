import type { Encoder } from "@clsts/scorers";
import { EntryColumn, factsOfEntry, isKnownEntry } from "@clsts/scorers/internal";
import { makeMovable } from "../layout/columns.js";
import { createWords, makeRoomFor, rowOfWord, type Words } from "../layout/words.js";
import { checkLengths } from "../limits.js";

/** Is given each text's place and its words' codes: twice a word's number, plus 1 if it is known. */
type Visit = (at: number, codes: readonly number[], language?: string | null) => void;

/** A pack's texts are numbered in batches of this size, before the word table can have started over. */
const BATCH = 128;

/** Numbers words as they first come, and lays each out. One may come again under another number. */
export class WordNumbers {
  readonly #codes = new EntryColumn((entry) => {
    const row = rowOfWord(this.#newWords, factsOfEntry(entry));
    return 2 * (this.#taken + row) + Number(isKnownEntry(entry));
  });
  #newWords = createWords();
  #taken = 0;

  /** The words of a corpus that `isLarge` give their memory back as soon as they are taken in. */
  async read(encoder: Encoder, texts: string[], isLarge: boolean, visit: Visit): Promise<void> {
    if (isLarge && this.#newWords.count === 0) makeMovable(this.#newWords);
    const size = encoder.checksum ? BATCH : texts.length;
    for (let first = 0; first < texts.length; first += size) {
      const encoded = await encoder.encode(texts.slice(first, first + size));
      checkLengths(encoded, "corpus");
      if (first === 0 && !isLarge) makeRoomFor(this.#newWords, encoded, texts.length);
      for (let at = 0; at < encoded.length; at++) {
        visit(first + at, this.#codes.of(encoded[at]), encoded[at].language);
      }
    }
  }

  /** The words that have got numbers since the last call, in their order. */
  takeNewWords(): Words {
    const words = this.#newWords;
    this.#taken += words.count;
    this.#newWords = createWords();
    return words;
  }
}
