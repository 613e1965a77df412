import type { Address } from "../kernels.js";

/** What a text's weights add up to in the integer kernels: the most that an int16 holds. */
export const TOTAL_WEIGHT = 32_767;

/** The int32s of working room that it takes to match the spellings of a text with so many words and trigrams. */
export function spellingRoom(words: number, trigrams: number): number {
  return 2048 + 2 * (words + trigrams) + 1;
}

/**
 * Raises a table of similarities to the cosines of the words' sets of trigrams, where those pass `least`.
 * One side is `own`: `ownCount + 1` starts, and after them the int32 trigrams that they point to.
 * The other is the `count` lists of `trigrams` that `words` names.
 */
export type RaiseToSpellings = (
  out: Address,
  width: number,
  room: Address,
  own: Address,
  ownCount: number,
  starts: Address,
  trigrams: Address,
  words: Address,
  count: number,
  least: number,
) => void;

/** The kernels that only search needs. They keep the conventions of `Kernels`. */
export interface SearchKernels {
  /**
   * Writes each of the int32 `tokens` once, in the order in which they first come, and returns how
   * many that is. `members` gets each token's place among them. `out` has room for `count`, and
   * `places` is working space with an int32 for each value that a token can have.
   */
  distinctWords(
    out: Address,
    members: Address,
    places: Address,
    tokens: Address,
    count: number,
  ): number;

  /** For each member of each list, its int16 share of `TOTAL_WEIGHT` by its row's float32 weight. */
  shareWeight(
    out: Address,
    weights: Address,
    starts: Address,
    members: Address,
    lists: number,
  ): void;

  /**
   * The sum of some rows of a float32 table, each times the row's weight, and scaled to `length`
   * unless it is zero. `depth` is a multiple of 4.
   */
  poolRows(
    out: Address,
    table: Address,
    depth: number,
    weights: Address,
    members: Address,
    count: number,
    length: number,
  ): void;

  /** For bytes, where 255 is 1, with a column for each word of `own`. */
  raiseBytes: RaiseToSpellings;

  /** For float32s, with a row for each word of `own`. */
  raiseFloats: RaiseToSpellings;

  /**
   * Stores `count` unit vectors of a float32 table, named by the int32 `members`, as the `left` of
   * `similarityTile`. `depth` is a multiple of 8.
   */
  gatherRows(out: Address, table: Address, depth: number, members: Address, count: number): void;

  /**
   * Like `gatherRows`, but each row keeps its place. It skips those whose byte in `done` is set, and
   * sets the others'. It writes only final values, so threads with a `done` each can share `out`.
   */
  quantizeRows(
    out: Address,
    done: Address,
    table: Address,
    depth: number,
    members: Address,
    count: number,
  ): void;

  /**
   * `similarityTile` for the rows of an int16 table that `members` names. A row of `out` is `columns`
   * rounded up to whole panels. It is on a boundary of 16 bytes, and has room for a multiple of 4 rows.
   */
  memberSimilarities(
    out: Address,
    table: Address,
    depth: number,
    members: Address,
    rows: number,
    panels: Address,
    columns: number,
  ): void;

  /** Like `gatherRows`, but stores the unit vectors as `panels`, and zeros to fill the last. */
  gatherPanels(out: Address, table: Address, depth: number, members: Address, count: number): void;

  /**
   * Writes the places of the `k` highest bytes above 0, and of any that tie with the last of those,
   * as rising int32s. Returns how many there are. `length` is a multiple of 32 up to 2²⁴, and `k` is
   * positive. `out` has room for `length`, which is working space.
   */
  selectHighest(out: Address, bytes: Address, length: number, k: number): number;

  /**
   * Adds to each byte, up to 255, the one of 32 `bonuses` that its byte in `classes` names. Where
   * that bonus is 0, so is the result. `length` is a multiple of 16.
   */
  addBonuses(
    out: Address,
    bytes: Address,
    classes: Address,
    bonuses: Address,
    length: number,
  ): void;

  /**
   * For each list, two int32 sums: of each column's highest byte in its rows times the column's int16
   * weight, and of its rows' highest bytes times their int16 `weights`. `width` is a multiple of 16.
   */
  associations(
    out: Address,
    table: Address,
    width: number,
    starts: Address,
    members: Address,
    weights: Address,
    lists: number,
    columnWeights: Address,
  ): void;

  /** For each list, the cell-wise maximum of its rows of bytes. `width` is a multiple of 64. */
  maxima(
    out: Address,
    table: Address,
    width: number,
    starts: Address,
    members: Address,
    lists: number,
  ): void;

  /**
   * For each list, the int32 sum of its rows of bytes times their int16 `weights`. `width` is a
   * multiple of 16, and every list has an even length.
   */
  weightedSums(
    out: Address,
    table: Address,
    width: number,
    starts: Address,
    members: Address,
    weights: Address,
    lists: number,
  ): void;

  /** `out = tableᵀ` for bytes. Both sizes are multiples of 8. */
  transposeBytes(out: Address, table: Address, rows: number, columns: number): void;
}
