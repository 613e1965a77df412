// The room holds a spanning tree, as lists of int32s, and then the costs. A node is named by its
// byte offset in a list: first come the columns, then the rows.
export const FIRST_ROW: u32 = 512;

/** A cell's reduced cost is its cost, plus its row's potential, less its column's. */
export const POTENTIALS = 0;
export const PARENTS = 1024;
/** The mass on the arc to the parent. */
export const FLOWS = 2048;
/** The nodes with each parent before its children, and each node's byte offset in that order. */
export const ORDER = 3072;
export const PLACES = 4096;
/** The last pivot that moved the node. */
export const STAMPS = 5120;
export const SCRATCH = 6144;
export const COSTS = 7168;

/** The cost of the cell that joins two nodes. */
export function costBetween(room: usize, stride: u32, first: u32, second: u32): i32 {
  const row = (max(first, second) - FIRST_ROW) / 4;
  return load<i32>(room + row * stride + min(first, second), COSTS);
}
