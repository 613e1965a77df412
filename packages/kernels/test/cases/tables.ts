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
  | "addBonuses"
  | "closestWords"
> = {
  selectHighest(draw) {
    const [length, k, lowest] = [32 * draw.integer(1, 12), draw.integer(1, 70), draw.integer(0, 2)];
    const values = draw.integers(length, lowest * 126, lowest * 126 + 3);
    const least = Math.max(1, values.toSorted((a, b) => b - a)[k - 1] ?? 0);
    const best = range(length).filter((at) => values[at] >= least);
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

  addBonuses(draw) {
    const length = 16 * draw.integer(1, 9);
    const bytes = byteTable(draw, length);
    const classes = Uint8Array.from(draw.integers(length, 0, 31));
    const bonuses = Uint8Array.from(draw.integers(32, 0, 5), (step) => 50 * step);
    return {
      tables: [byteTable(draw, length), bytes, classes, bonuses],
      call: (kernels, [out, b, c, table]) => kernels.addBonuses(out, b, c, table, length),
      expected: range(length).map((at) =>
        bonuses[classes[at]] === 0 ? 0 : Math.min(255, bytes[at] + bonuses[classes[at]]),
      ),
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
      tables: [new Int32Array(2 * lists.length).fill(9), table, starts, members, ofRow, ofColumn],
      call: (kernels, [out, t, s, m, r, c]) =>
        kernels.associations(out, t, width, s, m, r, lists.length, c),
      expected: lists.flatMap((rows, list) => {
        const ofRows = rows.map((row) => highest([row], range(width)));
        const ofColumns = range(width).map((column) => highest(rows, [column]));
        return [dot(ofColumns, ofColumn), dot(ofRows, ofRow.subarray(starts[list]))];
      }),
    };
  },

  closestWords(draw) {
    const [rows, columns, width] = [4 * draw.integer(1, 4), 4 * draw.integer(1, 4), 9];
    const table = Float32Array.from(draw.integers(rows * width, -50, 99), (n) => n / 99);
    const members = Int32Array.from(draw.integers(columns, 0, width - 1));
    const plain = (row: number, at: number) => table[row * width + members[at]];
    const placed = (row: number, at: number) =>
      plain(row, at) * (1 - Math.abs((row + 0.5) / rows - (at + 0.5) / columns));
    const best = (count: number, others: number, cell: (own: number, other: number) => number) =>
      range(count).map((own) => Math.max(0, ...range(others).map((other) => cell(own, other))));
    return {
      tables: [new Float32Array(10 * rows + 2 * columns).fill(9), table, members],
      call: (kernels, [out, t, m]) => kernels.closestWords(out, t, width, rows, m, columns),
      expected: [
        ...[plain, placed].flatMap((cell) => best(rows, columns, cell)),
        ...[plain, placed].flatMap((cell) => best(columns, rows, (at, row) => cell(row, at))),
      ],
      resultLength: 2 * (rows + columns),
      tolerance: 1e-6,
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
};
