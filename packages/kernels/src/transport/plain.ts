import type { TransportKernels } from "./kernels.js";

/** Past this cosine, √(2 − 2·cos) magnifies float32's rounding, so the vectors are subtracted. */
const CLOSE = Math.fround(0.9);
/** Rounding can take the distance of two unit vectors a little past 2. */
const LIMIT = 2 + 2 ** -9;

export function plainTransport(buffer: ArrayBufferLike): TransportKernels {
  const floats = new Float32Array(buffer);
  const listAt = (address: number, length: number) => [...new Int32Array(buffer, address, length)];
  const sumOf = (values: number[]) => values.reduce((sum, value) => sum + value);

  function squaredDistance(a: number, b: number, depth: number): number {
    const lanes = [0, 0];
    for (let k = 0; k < depth; k++) lanes[k % 2] += (floats[a + k] - floats[b + k]) ** 2;
    return lanes[0] + lanes[1];
  }

  return {
    toDistances(out, table, depth, rowMembers, rows, columnMembers, columns) {
      const [left, right] = [listAt(rowMembers, rows), listAt(columnMembers, columns)];
      for (let cell = 0; cell < rows * columns; cell++) {
        const cosine = floats[(out >>> 2) + cell];
        const a = (table >>> 2) + left[Math.floor(cell / columns)] * depth;
        const b = (table >>> 2) + right[cell % columns] * depth;
        const square = cosine > CLOSE ? squaredDistance(a, b, depth) : 2 - 2 * cosine;
        floats[(out >>> 2) + cell] = Math.sqrt(square);
      }
    },

    transport(_room, table, rowCounts, rows, columnCounts, columns) {
      const costs = [...new Float32Array(buffer, table, rows * columns)];
      if (!costs.every((cost) => cost >= 0 && cost <= LIMIT)) return Number.NaN;
      // The finest steps that keep the SIMD kernel's sums along a path within 32 bits.
      const scale = 2 ** (Math.clz32(Math.min(rows, columns)) - 4);
      const [own, other] = [listAt(rowCounts, rows), listAt(columnCounts, columns)];
      const [rowTotal, columnTotal] = [sumOf(own), sumOf(other)];
      const flows = cheapestFlows(
        costs.map((cost) => Math.trunc(cost * scale)),
        own.map((count) => count * columnTotal),
        other.map((count) => count * rowTotal),
      );
      return sumOf(flows.map((flow, cell) => flow * costs[cell])) / (rowTotal * columnTotal);
    },
  };
}

/** Successive shortest paths: each row sends its supply to the nearest columns that want more. */
function cheapestFlows(costs: number[], supplies: number[], demands: number[]): number[] {
  const flows = costs.map(() => 0);
  const columns = demands.length;
  for (const start of supplies.keys()) {
    while (supplies[start] > 0) {
      const { distances, rowBefore, columnBefore } = shortestPaths(costs, flows, columns, start);
      const open = distances.map((distance, at) => (demands[at] > 0 ? distance : Infinity));
      const end = open.indexOf(Math.min(...open));
      const rising: number[] = [];
      const falling: number[] = [];
      for (let column = end; column >= 0; ) {
        const row = rowBefore[column];
        rising.push(row * columns + column);
        column = columnBefore[row];
        if (column >= 0) falling.push(row * columns + column);
      }
      const mass = Math.min(supplies[start], demands[end], ...falling.map((cell) => flows[cell]));
      for (const cell of rising) flows[cell] += mass;
      for (const cell of falling) flows[cell] -= mass;
      supplies[start] -= mass;
      demands[end] -= mass;
    }
  }
  return flows;
}

/** Bellman and Ford's method from the row `start`. A cell with flow can be crossed backwards. */
function shortestPaths(costs: number[], flows: number[], columns: number, start: number) {
  const distances = new Array<number>(columns).fill(Infinity);
  const rowBefore = new Array<number>(columns).fill(-1);
  const toRow = new Array<number>(start + 1).fill(Infinity);
  const columnBefore = new Array<number>(start + 1).fill(-1);
  toRow[start] = 0;
  const waiting = new Set([start]);
  for (const row of waiting) {
    waiting.delete(row);
    for (let column = 0; column < columns; column++) {
      const distance = toRow[row] + costs[row * columns + column];
      if (distance >= distances[column]) continue;
      distances[column] = distance;
      rowBefore[column] = row;
      for (let next = 0, cell = column; next < start; next++, cell += columns) {
        if (flows[cell] === 0 || distance - costs[cell] >= toRow[next]) continue;
        toRow[next] = distance - costs[cell];
        columnBefore[next] = column;
        waiting.add(next);
      }
    }
  }
  return { distances, rowBefore, columnBefore };
}
