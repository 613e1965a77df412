import {
  type Address,
  type Kernels,
  PANEL,
  roundUp,
  writePanels,
  writeRows,
} from "../../src/internal.js";
import { dot, type Sampler } from "../samples.js";
import { byteTable, type Cases, flat, grid } from "./case.js";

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

export const VECTOR_CASES: Cases<
  | "dotProducts"
  | "memberProducts"
  | "toDistances"
  | "similarityTile"
  | "memberSimilarities"
  | "quantizeRows"
  | "gatherRows"
  | "gatherPanels"
> = {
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

  memberProducts(draw) {
    const { left, right, inputs, call } = memberCase(draw, "memberProducts");
    return {
      tables: [new Float32Array(left.length * right.length).fill(9), ...inputs],
      call,
      expected: left.flatMap((a) => right.map((b) => dot(a, b))),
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

  memberSimilarities(draw) {
    const [depth, columns] = [2 * draw.integer(1, 70), draw.integer(1, 40)];
    const left = draw.unitVectors(6, depth);
    const right = [left[0], ...draw.unitVectors(columns - 1, depth)];
    const members = Int32Array.from(draw.integers(draw.integer(1, 9), 0, 5));
    const width = roundUp(columns, PANEL);
    const [stored, panels] = [6, width].map((count) => new Int16Array(count * depth));
    writeRows(stored, left, depth);
    writePanels(panels, right, depth);
    return {
      tables: [byteTable(draw, roundUp(members.length, 4) * width), stored, members, panels],
      call: (kernels, [out, t, m, p]) =>
        kernels.memberSimilarities(out, t, depth, m, members.length, p, columns),
      expected: grid(
        members.length,
        width,
        (r, c) => 255 * Math.max(0, dot(right[c] ?? [], left[members[r]])),
      ),
      resultLength: members.length * width,
      tolerance: 0.55,
    };
  },

  quantizeRows(draw) {
    const depth = 8 * draw.integer(1, 9);
    const vectors = draw.unitVectors(6, depth);
    const [members, done] = [draw.integers(5, 0, 5), draw.integers(6, 0, 1)];
    const all = new Int16Array(6 * depth);
    writeRows(all, vectors, depth);
    // The rows, and then the bytes of `done`, which end up set for all the members.
    const [before, after] = [
      done,
      done.map((flag, row) => flag | Number(members.includes(row))),
    ].map((flags) => new Int16Array(Uint8Array.from(flags).buffer));
    const isNew = (row: number) => members.includes(row) && !done[row];
    return {
      tables: [
        Int16Array.of(...all.map(() => 9), ...before),
        flat(vectors),
        Int32Array.from(members),
      ],
      call: (kernels, [out, t, m]) => kernels.quantizeRows(out, out + 12 * depth, t, depth, m, 5),
      expected: [...grid(6, depth, (row, k) => (isNew(row) ? all[row * depth + k] : 9)), ...after],
      tolerance: 1,
    };
  },

  gatherRows: (draw) => gatherCase(draw, "gatherRows", writeRows),

  gatherPanels: (draw) => gatherCase(draw, "gatherPanels", writePanels),
};
