/**
 * Which of some texts have which keys, in an arena that `layout.ts` describes. A key is any int32.
 * `first` and `second` are the places of two different texts to leave out. -1 is nobody's.
 */
export interface ConcordanceKernels {
  /** Lists the texts of each key, from `TEXT_ENDS` and `KEYS`. It overwrites the keys. */
  listTexts(texts: number): void;

  /** How many texts have a key. */
  countTexts(key: number, first: number, second: number): number;

  /** About how many of the texts with a key have another too, by an even `SAMPLE` of them. */
  countAmong(key: number, other: number, first: number, second: number): number;

  /** As `countAmong`, by a sample of the rarer key's texts, or of the first's if they tie. */
  countTogether(key: number, other: number, first: number, second: number): number;

  /**
   * The highest `dice` of a key with a key of the other parity that is not negative, by an even
   * `SAMPLE` of its texts, or else 0. `PARTNER` gets the text that first gave it, and where in that
   * text the other key first is.
   */
  findPartner(key: number, first: number, second: number): number;

  /**
   * Gives each word of a pair its `countTexts`, and its highest cell or else 0. Then, row by row, it
   * raises each cell to the `dice` of its two words, unless both words by then have a cell as high as
   * `settled`, or as any `dice` that their counts allow. It overwrites the keys.
   */
  fitPair(rows: number, columns: number, settled: number, first: number, second: number): void;
}

/** Dice's coefficient, with one more in the divisor so that a single meeting is no proof. */
export function dice(together: number, count: number, otherCount: number): number {
  return (2 * Math.min(together, count, otherCount)) / (count + otherCount + 1);
}
