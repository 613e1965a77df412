import { PANEL } from "../../src/internal.js";
import { dot, type Sampler } from "../samples.js";
import { byteTable, type Cases, grid, range } from "./case.js";

/** Lists of up to 8 of a table's 20 rows; some are empty. */
function listsOver(draw: Sampler, width: number, lengthStep: number) {
  const lengths = draw.integers(draw.integer(1, 5), 0, 8 / lengthStep);
  const lists = lengths.map((length) => draw.integers(length * lengthStep, 0, 19));
  const starts = Int32Array.from(range(lists.length + 1), (i) => lists.slice(0, i).flat().length);
  return {
    lists,
    starts,
    members: Int32Array.from(lists.flat()),
    table: byteTable(draw, 20 * width),
  };
}

export const TABLE_CASES: Cases<
  | "selectHighest"
  | "associations"
  | "maxima"
  | "weightedSums"
  | "sparseProduct"
  | "transposeBytes"
  | "addTransposed"
  | "keepRowBest"
  | "keepColumnBest"
> = {
  selectHighest(draw) {
    const [length, k, lowest] = [32 * draw.integer(1, 12), draw.integer(1, 70), draw.integer(0, 2)];
    const values = draw.integers(length, lowest * 126, lowest * 126 + 3);
    const best = range(length)
      .filter((at) => values[at] > 0)
      .sort((a, b) => values[b] - values[a] || a - b)
      .slice(0, k)
      .sort((a, b) => a - b);
    return {
      tables: [new Int32Array(length), Uint8Array.from(values)],
      call(kernels, [out, bytes]) {
        const found = kernels.selectHighest(out, bytes, length, k);
        if (found !== best.length) throw new Error(`It found ${found} of ${best.length}.`);
      },
      expected: best,
      resultLength: best.length,
    };
  },

  associations(draw) {
    const width = 16 * draw.integer(1, 3);
    const { lists, starts, members, table } = listsOver(draw, width, 1);
    const [ofRow, ofColumn] = [members.length, width].map((count) =>
      Int16Array.from(draw.integers(count, 0, 32_767)),
    );
    const highest = (rows: number[], columns: number[]) =>
      Math.max(0, ...rows.flatMap((row) => columns.map((column) => table[row * width + column])));
    return {
      tables: [new Int32Array(lists.length).fill(9), table, starts, members, ofRow, ofColumn],
      call: (kernels, [out, t, s, m, r, c]) =>
        kernels.associations(out, t, width, s, m, r, lists.length, c),
      expected: lists.map((rows, list) => {
        const ofRows = rows.map((row) => highest([row], range(width)));
        const ofColumns = range(width).map((column) => highest(rows, [column]));
        return dot(ofRows, ofRow.subarray(starts[list])) + dot(ofColumns, ofColumn);
      }),
    };
  },

  maxima(draw) {
    const width = 64 * draw.integer(1, 3);
    const { lists, starts, members, table } = listsOver(draw, width, 1);
    return {
      tables: [byteTable(draw, lists.length * width), table, starts, members],
      call: (kernels, [out, t, s, m]) => kernels.maxima(out, t, width, s, m, lists.length),
      expected: grid(lists.length, width, (list, column) =>
        Math.max(0, ...lists[list].map((row) => table[row * width + column])),
      ),
    };
  },

  weightedSums(draw) {
    const width = 16 * draw.integer(1, 4);
    const { lists, starts, members, table } = listsOver(draw, width, 2);
    const weights = Int16Array.from(draw.integers(members.length, -32_768, 32_767));
    return {
      tables: [new Int32Array(lists.length * width).fill(9), table, starts, members, weights],
      call: (kernels, [out, t, s, m, w]) =>
        kernels.weightedSums(out, t, width, s, m, w, lists.length),
      expected: grid(lists.length, width, (list, column) => {
        const cells = lists[list].map((row) => table[row * width + column]);
        return dot(cells, weights.subarray(starts[list]));
      }),
    };
  },

  sparseProduct(draw) {
    const width = 32 * draw.integer(1, 3);
    const { lists, starts, members, table: cells } = listsOver(draw, width, 1);
    const table = Float32Array.from(cells, (cell) => cell / 255);
    const weights = Float32Array.from(draw.integers(members.length, -99, 99), (n) => n / 99);
    return {
      tables: [new Float32Array(lists.length * width).fill(9), table, starts, members, weights],
      call: (kernels, [out, t, s, m, w]) =>
        kernels.sparseProduct(out, t, width, s, m, w, lists.length),
      expected: grid(lists.length, width, (list, column) => {
        const picked = lists[list].map((row) => table[row * width + column]);
        return dot(picked, weights.subarray(starts[list]));
      }),
      tolerance: 2e-6,
    };
  },

  transposeBytes(draw) {
    const [rows, columns] = [8 * draw.integer(1, 18), 8 * draw.integer(1, 4)];
    const table = byteTable(draw, rows * columns);
    return {
      tables: [byteTable(draw, rows * columns), table],
      call: (kernels, [out, from]) => kernels.transposeBytes(out, from, rows, columns),
      expected: grid(columns, rows, (column, row) => table[row * columns + column]),
    };
  },

  addTransposed(draw) {
    const [rows, columns] = [4 * draw.integer(1, 5), 4 * draw.integer(1, 5)];
    const [sums, table] = range(2).map(() =>
      Int32Array.from(draw.integers(rows * columns, -1e9, 1e9)),
    );
    return {
      tables: [sums, table],
      call: (kernels, [out, from]) => kernels.addTransposed(out, from, rows, columns),
      expected: grid(columns, rows, (c, r) => sums[c * rows + r] + table[r * columns + c]),
    };
  },

  keepRowBest(draw) {
    const [k, rows, columns] = [draw.integer(1, 20), draw.integer(1, 5), draw.integer(1, PANEL)];
    // Few distinct values, for many ties.
    const held = range(rows).map(() =>
      draw
        .integers(k, -5, 5)
        .sort((a, b) => b - a)
        .map((value, index) => [value, index]),
    );
    const tile = Int32Array.from(draw.integers(rows * PANEL, -5, 5));
    return {
      tables: [Int32Array.from(held.flat(2)), tile],
      call: (kernels, [best, from]) => kernels.keepRowBest(best, k, from, rows, columns, 100),
      expected: held.flatMap((entries, row) => {
        const added = range(columns).map((column) => [tile[row * PANEL + column], 100 + column]);
        const sorted = [...entries, ...added].sort((a, b) => b[0] - a[0] || a[1] - b[1]);
        return sorted.slice(0, k).flat();
      }),
    };
  },

  keepColumnBest(draw) {
    const rows = draw.integer(0, 9);
    const descending = (values: number[]) => values.sort((a, b) => b - a);
    const held = range(PANEL).map(() => descending(draw.integers(4, -20, 20)));
    const tile = Int32Array.from(draw.integers(rows * PANEL, -20, 20));
    return {
      tables: [Int32Array.from(grid(4, PANEL, (rank, column) => held[column][rank])), tile],
      call: (kernels, [best, from]) => kernels.keepColumnBest(best, from, rows),
      expected: grid(4, PANEL, (rank, column) => {
        const added = range(rows).map((row) => tile[row * PANEL + column]);
        return descending([...held[column], ...added])[rank];
      }),
    };
  },
};
