import type { Address } from "../kernels.js";

/** The kernels that only search needs. They keep the conventions of `Kernels`. */
export interface SearchKernels {
  /** Copies `count` rows of a float32 table, named by the int32 `members`. `depth` is a multiple of 8. */
  gatherFloats(out: Address, table: Address, depth: number, members: Address, count: number): void;

  /** Like `gatherFloats`, but stores the unit vectors as the `left` of `similarityTile`. */
  gatherRows(out: Address, table: Address, depth: number, members: Address, count: number): void;

  /** Like `gatherFloats`, but stores the unit vectors as `panels`, and zeros to fill the last. */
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
