import type { WordKernels } from "./words/kernels.js";

/** A byte offset into an arena's memory. */
export type Address = number;

/** The most rows, and the most columns, of a problem that a kernel solves. */
export const MAXIMUM_SOLVED = 128;
/** The int32s of working room that solving takes. */
export const SOLVER_ROOM = MAXIMUM_SOLVED * (MAXIMUM_SOLVED + 16);

/**
 * The operations that exist both as WebAssembly SIMD and as plain TypeScript. Each takes its output
 * first, allocates nothing and checks nothing. Tables are row-major and dense.
 *
 * A set of *lists* is stored flat: list `i` holds the table rows named by the int32s
 * `members[starts[i]]` up to `members[starts[i + 1]]`.
 *
 * The integer kernels equal their twins exactly. `dotProducts` sums in float32, and on unit vectors
 * stays within 1e-6 of its twin, as does `memberProducts`.
 */
export interface Kernels extends WordKernels {
  /**
   * float32 `out = left · rightᵀ`. `rows` is a multiple of 4, and `depth` a positive one. Odd
   * `columns` read a row more.
   */
  dotProducts(
    out: Address,
    left: Address,
    right: Address,
    rows: number,
    columns: number,
    depth: number,
  ): void;

  /**
   * `dotProducts`, to the last bit, of the rows of one table that two lists of int32s name. `depth`
   * is a positive multiple of 4.
   */
  memberProducts(
    out: Address,
    table: Address,
    depth: number,
    rowMembers: Address,
    rows: number,
    columnMembers: Address,
    columns: number,
  ): void;

  /**
   * The cosines of vectors stored by `writeRows` and by `writePanels`, as bytes: 255 is 1, and 0 is
   * 0 or less. `rows` and `depth` are multiples of 2, `columns` of 16.
   */
  similarityTile(
    out: Address,
    left: Address,
    panels: Address,
    rows: number,
    columns: number,
    depth: number,
  ): void;

  /**
   * Pairs some rows of a float32 table one to one with some of its columns, for the highest total.
   * Each side is 1 to `MAXIMUM_SOLVED` int32 members, which may repeat. `room` then starts with each
   * row's place among the columns, or -1. Cells are compared in steps of 2⁻²⁵ or less up to 16 a
   * side, and of 2⁻²² at 128. Returns 0, with no answer, if a cell is NaN or beyond ±1.001.
   */
  assign(
    room: Address,
    table: Address,
    width: number,
    rowMembers: Address,
    rows: number,
    columnMembers: Address,
    columns: number,
  ): number;

  /**
   * The highest cell, or 0, of each of a float32 table's first rows and of each column that `members`
   * names. Then the same again, with each cell scaled by 1 less the distance between its row's and its
   * column's places, from 0 to 1. `out` gets the rows' two arrays and then the columns', each rounded
   * up to a multiple of 4, and needs 8 more float32s a row as working space.
   */
  closestWords(
    out: Address,
    table: Address,
    width: number,
    rows: number,
    members: Address,
    columns: number,
  ): void;

  /** For each list, the float32 sum of its rows times their `weights`. `width` is a multiple of 32. */
  sparseProduct(
    out: Address,
    table: Address,
    width: number,
    starts: Address,
    members: Address,
    weights: Address,
    lists: number,
  ): void;
}
