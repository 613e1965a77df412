import {
  type Address,
  type Kernels,
  PANEL,
  roundUp,
  SOLVER_ROOM,
  writePanels,
  writeRows,
} from "../src/internal.js";
import { dot, type Sampler } from "./samples.js";

export type Cells = Uint8Array | Int16Array | Int32Array | Float32Array;

/** One call of a kernel, and its result by naive arithmetic. */
export interface KernelCase {
  /** The output as it is before the call, then the inputs. */
  tables: Cells[];
  call(kernels: Kernels, addresses: Address[]): void;
  expected: number[];
  /** How many cells at the start of the output are the result, where the rest is working room. */
  resultLength?: number;
  /** How far the plain twin may be from `expected`. */
  tolerance?: number;
}

const range = (length: number) => [...Array(length).keys()];
const grid = (rows: number, columns: number, cell: (row: number, column: number) => number) =>
  range(rows).flatMap((row) => range(columns).map((column) => cell(row, column)));
const flat = (vectors: Float32Array[]) => Float32Array.from(vectors.flatMap((v) => [...v]));
const byteTable = (draw: Sampler, size: number) => Uint8Array.from(draw.integers(size, 0, 255));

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

function gatherCase(draw: Sampler, kernel: "gatherRows" | "gatherPanels", write: typeof writeRows) {
  const depth = 8 * draw.integer(1, 20);
  const vectors = draw.unitVectors(6, depth);
  const members = Int32Array.from(draw.integers(draw.integer(1, 40), 0, 5));
  const rows = kernel === "gatherRows" ? members.length : roundUp(members.length, PANEL);
  const expected = new Int16Array(rows * depth);
  write(
    expected,
    Array.from(members, (row) => vectors[row]),
    depth,
  );
  return {
    tables: [expected.map(() => 9), Float32Array.from(vectors.flatMap((v) => [...v])), members],
    call: (kernels, [out, t, m]) => kernels[kernel](out, t, depth, m, members.length),
    expected: [...expected],
    // A product in float32 can round the other way.
    tolerance: 1,
  };
}

/** Two lists of a table's unit vectors, with repeats. */
function memberCase(draw: Sampler, kernel: "memberProducts" | "toDistances") {
  const depth = 4 * draw.integer(1, 64);
  const vectors = draw.unitVectors(6, depth);
  const [rows, columns] = draw.integers(2, 1, 9).map((count) => draw.integers(count, 0, 5));
  return {
    left: rows.map((row) => vectors[row]),
    right: columns.map((row) => vectors[row]),
    inputs: [flat(vectors), Int32Array.from(rows), Int32Array.from(columns)],
    call: (kernels: Kernels, [out, t, r, c]: Address[]) =>
      kernels[kernel](out, t, depth, r, rows.length, c, columns.length),
  };
}

/** Every way to give each row a column of its own, or -1. */
function pairings(rows: number, columns: number): number[][] {
  if (rows === 0) return [[]];
  return pairings(rows - 1, columns).flatMap((start) =>
    [-1, ...range(columns).filter((at) => !start.includes(at))].map((at) => [...start, at]),
  );
}

export const CASES: Record<keyof Kernels, (draw: Sampler) => KernelCase> = {
  dotProducts(draw) {
    const [rows, columns] = [4 * draw.integer(1, 3), 2 * draw.integer(1, 5)];
    const depth = 4 * draw.integer(1, 128);
    const left = draw.unitVectors(rows, depth);
    const right = [left[0], ...draw.unitVectors(columns - 1, depth)];
    return {
      tables: [new Float32Array(rows * columns).fill(9), flat(left), flat(right)],
      call: (kernels, [out, a, b]) => kernels.dotProducts(out, a, b, rows, columns, depth),
      expected: grid(rows, columns, (row, column) => dot(left[row], right[column])),
      tolerance: 1e-7,
    };
  },

  similarityTile(draw) {
    const [rows, columns] = [2 * draw.integer(1, 4), PANEL * draw.integer(1, 3)];
    const dimensions = draw.integer(1, 2 ** draw.integer(1, 9));
    const depth = roundUp(dimensions, 2);
    const left = draw.unitVectors(rows, dimensions);
    const extremes = [left[0], left[0].map((value) => -value), null];
    const right = [...extremes, ...draw.unitVectors(columns - 3, dimensions)];
    const [stored, panels] = [rows, columns].map((count) => new Int16Array(count * depth).fill(9));
    writeRows(stored, left, depth);
    writePanels(panels, right, depth);
    return {
      tables: [byteTable(draw, rows * columns), stored, panels],
      call: (kernels, [out, a, b]) => kernels.similarityTile(out, a, b, rows, columns, depth),
      expected: grid(rows, columns, (r, c) => 255 * Math.max(0, dot(right[c] ?? [], left[r]))),
      // Half a step from rounding the result, and a little from rounding the vectors.
      tolerance: 0.55,
    };
  },

  assign(draw) {
    const [rows, columns] = draw.integers(2, 1, 5);
    // No two sets of cells have the same total, so one pairing is the best.
    const table = Float32Array.from(range(20), (cell) => 2 ** -((cell * 7) % 20));
    const pick = (count: number, from: number) =>
      draw
        .integers(from, 0, 999)
        .map((key, at) => [key, at])
        .sort(([a], [b]) => a - b)
        .map(([, at]) => at)
        .slice(0, count);
    const [ofRow, ofColumn] = [pick(rows, 4), pick(columns, 5)];
    const total = (pairing: number[]) =>
      pairing.reduce(
        (sum, at, row) => sum + (at < 0 ? 0 : table[ofRow[row] * 5 + ofColumn[at]]),
        0,
      );
    const [best] = pairings(ofRow.length, ofColumn.length).sort((a, b) => total(b) - total(a));
    return {
      tables: [
        new Int32Array(SOLVER_ROOM).fill(9),
        table,
        Int32Array.from(ofRow),
        Int32Array.from(ofColumn),
      ],
      call: (kernels, [room, t, r, c]) =>
        kernels.assign(room, t, 5, r, ofRow.length, c, ofColumn.length),
      expected: best,
      resultLength: best.length,
    };
  },

  memberProducts(draw) {
    const { left, right, inputs, call } = memberCase(draw, "memberProducts");
    return {
      tables: [new Float32Array(roundUp(left.length, 4) * right.length).fill(9), ...inputs],
      call,
      expected: left.flatMap((a) => right.map((b) => dot(a, b))),
      resultLength: left.length * right.length,
      tolerance: 1e-7,
    };
  },

  toDistances(draw) {
    const { left, right, inputs, call } = memberCase(draw, "toDistances");
    const cosines = left.flatMap((a) => right.map((b) => dot(a, b)));
    return {
      tables: [Float32Array.of(...cosines, 1), ...inputs],
      call,
      expected: left.flatMap((a) => right.map((b) => Math.hypot(...a.map((x, k) => x - b[k])))),
      resultLength: cosines.length,
      tolerance: 5e-7,
    };
  },

  transport(draw) {
    const [rows, columns] = draw.integers(2, 1, 2 ** draw.integer(1, 5));
    const [from, to] = [rows, columns].map((count) => draw.integers(count, 0, 16));
    const [own, other] = [rows, columns].map((count) =>
      Int32Array.from(draw.integers(count, 1, 3)),
    );
    const costs = Float32Array.from(grid(rows, columns, (r, c) => Math.abs(from[r] - to[c]) / 8));
    // On a line, the distance is the area between the two cumulative distributions.
    const shareUpTo = (point: number, points: number[], counts: Int32Array) =>
      dot(
        counts,
        points.map((at) => Number(at <= point)),
      ) / counts.reduce((sum, count) => sum + count);
    const gaps = range(16).map((at) =>
      Math.abs(shareUpTo(at, from, own) - shareUpTo(at, to, other)),
    );
    const expected = gaps.reduce((sum, gap) => sum + gap / 8, 0);
    return {
      tables: [new Int32Array(SOLVER_ROOM).fill(9), costs, own, other],
      call(kernels, [room, table, r, c]) {
        const found = kernels.transport(room, table, r, rows, c, columns);
        if (!(Math.abs(found - expected) < 1e-12))
          throw new Error(`It found ${found}, not ${expected}.`);
      },
      expected: [],
      resultLength: 0,
    };
  },

  gatherFloats(draw) {
    const depth = 8 * draw.integer(1, 5);
    const table = Float32Array.from(draw.integers(6 * depth, -99, 99));
    const members = Int32Array.from(draw.integers(draw.integer(1, 9), 0, 5));
    return {
      tables: [new Float32Array(members.length * depth), table, members],
      call: (kernels, [out, t, m]) => kernels.gatherFloats(out, t, depth, m, members.length),
      expected: grid(members.length, depth, (row, k) => table[members[row] * depth + k]),
    };
  },

  gatherRows: (draw) => gatherCase(draw, "gatherRows", writeRows),
  gatherPanels: (draw) => gatherCase(draw, "gatherPanels", writePanels),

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
