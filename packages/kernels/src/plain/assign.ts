// Shortest augmenting paths (Jonker and Volgenant 1987) on whole numbers, so every tie is exact.
import type { Kernels } from "../kernels.js";

/** Rounding can take a cosine a little past 1. */
const LIMIT = 1 + 2 ** -10;
/** No distance passes three times the dearest cost, which is within 32 bits at this scale. */
const SCALE = 2 ** 29;

export function plainAssign(buffer: ArrayBufferLike): Kernels["assign"] {
  const integers = new Int32Array(buffer);
  const floats = new Float32Array(buffer);
  return (room, table, width, rowMembers, rows, columnMembers, columns) => {
    const isTall = rows > columns;
    const more = Math.max(rows, columns);
    // The SIMD kernel keeps an index in these bits.
    const mask = -1 >>> Math.clz32((more - 1) | 3);
    const costs = new Int32Array(rows * columns);
    for (let row = 0; row < rows; row++) {
      const start = (table >>> 2) + integers[(rowMembers >>> 2) + row] * width;
      for (let column = 0; column < columns; column++) {
        const similarity = floats[start + integers[(columnMembers >>> 2) + column]];
        if (!(Math.abs(similarity) <= LIMIT)) return 0;
        const cost = LIMIT * SCALE - Math.trunc(similarity * SCALE);
        costs[isTall ? column * more + row : row * more + column] = cost & ~mask;
      }
    }
    for (const [at, owner] of ownersOf(costs, Math.min(rows, columns), more).entries()) {
      if (isTall) integers[(room >>> 2) + at] = owner;
      else if (owner >= 0) integers[(room >>> 2) + owner] = at;
    }
    return 1;
  };
}

/** Each column's row in the cheapest assignment, or -1. There are no more rows than columns. */
function ownersOf(costs: Int32Array, rows: number, columns: number): number[] {
  const filled = <Value>(value: Value) => new Array<Value>(columns).fill(value);
  const owners = filled(-1);
  const prices = filled(0);
  for (let row = 0; row < rows; row++) {
    const distances = filled(Infinity);
    const previous = filled(-1);
    const settled = filled(false);
    let column = -1;
    for (let owner = row; owner >= 0; owner = owners[column]) {
      const start = owner * columns;
      const offset = column < 0 ? 0 : distances[column] - costs[start + column] - prices[column];
      let nearest = -1;
      for (let at = 0; at < columns; at++) {
        if (settled[at]) continue;
        const through = offset + costs[start + at] + prices[at];
        if (through < distances[at]) {
          distances[at] = through;
          previous[at] = column;
        }
        if (nearest < 0 || distances[at] < distances[nearest]) nearest = at;
      }
      column = nearest;
      settled[column] = true;
    }
    for (let at = 0; at < columns; at++)
      prices[at] += Math.max(0, distances[column] - distances[at]);
    for (; previous[column] >= 0; column = previous[column])
      owners[column] = owners[previous[column]];
    owners[column] = row;
  }
  return owners;
}
