import type { Address } from "../kernels.js";

/** The kernels of Word Mover's Distance. */
export interface TransportKernels {
  /**
   * Turns the `memberProducts` of unit vectors into their Euclidean distances, in place. It may
   * overwrite one cell past an odd number.
   */
  toDistances(
    out: Address,
    table: Address,
    depth: number,
    rowMembers: Address,
    rows: number,
    columnMembers: Address,
    columns: number,
  ): void;

  /**
   * The earth mover's distance under a float32 table of costs, with masses in proportion to each
   * side's positive int32 counts. A side has 1 to `MAXIMUM_SOLVED` counts, which add up to at most
   * 1,024. The plan is the best for the costs in steps of 2⁻²³ or less below 32 a side, and of 2⁻²⁰
   * at 128. Where that makes plans tie, the twin may take another, less than a step away. NaN if a
   * cost is not from +0 to 2.001.
   */
  transport(
    room: Address,
    table: Address,
    rowCounts: Address,
    rows: number,
    columnCounts: Address,
    columns: number,
  ): number;
}
