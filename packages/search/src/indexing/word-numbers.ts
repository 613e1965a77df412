import type { Word } from "@clsts/scorers";
import { withRoom } from "../layout/columns.js";
import { createWords, factsOf, rowOfWord, type Words } from "../layout/words.js";

/** A pack's words that have numbers. Those by row count from 1, so that 0 stands for none. */
interface Numbered {
  byRow: Int32Array;
  readonly byForm: Map<string, number>;
}

/**
 * Numbers words as they first come. An encoder forgets its words in time and makes them anew, but
 * a pack's are known again by their rows or forms, so each is laid out only once.
 */
export class WordNumbers {
  readonly #packs = new Map<string, Numbered>();
  /** The words of encoders with no pack. */
  readonly #others = new Map<Word, number>();
  #newWords = createWords();
  #taken = 0;

  /** Writes the words' numbers from `start` on. `pack` is their encoder's checksum, if it has one. */
  write(out: Int32Array, start: number, words: readonly Word[], pack?: string): void {
    const numbered = pack === undefined ? undefined : this.#numberedOf(pack);
    for (let at = 0; at < words.length; at++) {
      const word = words[at];
      if (!numbered) out[start + at] = this.#numberBy(this.#others, word, word);
      else if (word.id === undefined)
        out[start + at] = this.#numberBy(numbered.byForm, word.form, word);
      else out[start + at] = (numbered.byRow[word.id] || this.#addRow(numbered, word.id, word)) - 1;
    }
  }

  /** The words that have got numbers since the last call, in their order. */
  takeNewWords(): Words {
    const words = this.#newWords;
    this.#taken += words.count;
    this.#newWords = createWords();
    this.#others.clear();
    return words;
  }

  #numberedOf(pack: string): Numbered {
    let numbered = this.#packs.get(pack);
    if (!numbered) {
      numbered = { byRow: new Int32Array(0), byForm: new Map() };
      this.#packs.set(pack, numbered);
    }
    return numbered;
  }

  #numberBy<Key>(numbers: Map<Key, number>, key: Key, word: Word): number {
    let number = numbers.get(key);
    if (number === undefined) {
      number = this.#add(word);
      numbers.set(key, number);
    }
    return number;
  }

  #addRow(numbered: Numbered, row: number, word: Word): number {
    numbered.byRow = withRoom(numbered.byRow, row + 1);
    numbered.byRow[row] = this.#add(word) + 1;
    return numbered.byRow[row];
  }

  #add(word: Word): number {
    return this.#taken + rowOfWord(this.#newWords, factsOf(word));
  }
}
