import type { Word } from "@clsts/scorers";

/**
 * Numbers words in the order that they come. An encoder forgets its words from time to time, and
 * a vocabulary full of their copies would be slow to scan and crowd out each other's synonyms.
 */
export class DistinctWords {
  readonly words: Word[] = [];
  readonly #rowOfWord = new Map<Word, number>();
  /** Encoders of several languages can each have a word with one id. */
  readonly #rowsOfId = new Map<number, number[]>();

  /** Writes the words' numbers to `out`, from `first` on. */
  number(out: Int32Array, first: number, words: readonly Word[]): void {
    for (let position = 0; position < words.length; position++) {
      out[first + position] = this.#rowOfWord.get(words[position]) ?? this.#add(words[position]);
    }
  }

  #add(word: Word): number {
    const rows = word.id === undefined ? undefined : this.#rowsOfId.get(word.id);
    let row = rows?.find((other) => areAlike(word, this.words[other]));
    if (row === undefined) {
      row = this.words.push(word) - 1;
      if (rows) rows.push(row);
      else if (word.id !== undefined) this.#rowsOfId.set(word.id, [row]);
    }
    this.#rowOfWord.set(word, row);
    return row;
  }
}

function areAlike(first: Word, second: Word): boolean {
  return (
    first.form === second.form &&
    first.weight === second.weight &&
    first.rank === second.rank &&
    first.vector?.length === second.vector?.length &&
    (first.vector?.every((value, at) => value === second.vector?.[at]) ?? true)
  );
}
