// A column of an index file can be read on demand. It has its full length from the start, but memory
// that is never touched costs nothing, and its cells are zeros until they are fetched.
import type { Column } from "./columns.js";

/** What is read, and has a checksum, as one. */
export const BLOCK_BYTES = 4096;

/** Where a column's cells come from. */
export interface Source {
  /** Fills `out` with the column's bytes from the start of a block on, or throws if they are damaged. */
  read(out: Uint8Array, start: number): void;
  /** Throws unless the cells from `start` up to `end` are what the column may hold. */
  check(column: Column, start: number, end: number): void;
}

interface Paging {
  readonly source: Source;
  /** The column's length in the file, and 1 for each block that it has now. */
  readonly length: number;
  readonly held: Uint8Array;
}

const pagings = new WeakMap<Column, Paging>();

export function readOnDemand(column: Column, source: Source): void {
  const held = new Uint8Array(Math.ceil(column.byteLength / BLOCK_BYTES));
  pagings.set(column, { source, length: column.length, held });
}

/** Has `target`, which may be longer, take over from a column that is read on demand. */
export function moveOnDemand<Cells extends Column>(column: Cells, target: Cells): void {
  const paging = pagings.get(column);
  if (!paging) return;
  const perBlock = BLOCK_BYTES / column.BYTES_PER_ELEMENT;
  for (let at = paging.held.indexOf(1); at >= 0; at = paging.held.indexOf(1, at + 1)) {
    const end = Math.min(paging.length, (at + 1) * perBlock);
    target.set(column.subarray(at * perBlock, end), at * perBlock);
  }
  pagings.set(target, paging);
}

/** Makes the cells from `start` up to `end` ready to read. Those of an ordinary column always are. */
export function fetchCells(column: Column, start = 0, end = column.length): void {
  const paging = pagings.get(column);
  if (!paging || start >= end) return;
  const { held } = paging;
  const perBlock = BLOCK_BYTES / column.BYTES_PER_ELEMENT;
  const stop = Math.min(held.length, Math.ceil(end / perBlock));
  for (let first = Math.floor(start / perBlock); first < stop; first++) {
    if (held[first]) continue;
    let after = first + 1;
    while (after < stop && !held[after]) after++;
    readBlocks(column, paging, first, after);
    first = after;
  }
}

/** Fetches a row of each of a table's own columns, and the next, where a list that starts in it ends. */
export function fetchRow(table: object, row: number): void {
  for (const value of Object.values(table)) {
    if (ArrayBuffer.isView(value)) fetchCells(value as Column, row, row + 2);
  }
}

/** Fetches all of a table, and of the tables in it. */
export function fetchTable(table: object): void {
  for (const value of Object.values(table)) {
    if (ArrayBuffer.isView(value)) fetchCells(value as Column);
    else if (typeof value === "object") fetchTable(value);
  }
}

function readBlocks(
  column: Column,
  { source, length, held }: Paging,
  first: number,
  after: number,
) {
  const size = column.BYTES_PER_ELEMENT;
  const start = (first * BLOCK_BYTES) / size;
  const end = Math.min(length, (after * BLOCK_BYTES) / size);
  const bytes = new Uint8Array(
    column.buffer,
    column.byteOffset + start * size,
    (end - start) * size,
  );
  source.read(bytes, start * size);
  // A check may compare neighbouring cells, so it takes in those that are there.
  source.check(column, start - (held[first - 1] ?? 0), end + (held[after] ?? 0));
  held.fill(1, first, after);
}
