import { SOLVER_ROOM } from "../../src/internal.js";
import { dot } from "../samples.js";
import { type Cases, grid, range } from "./case.js";

/** Every way to give each row a column of its own, or -1. */
function pairings(rows: number, columns: number): number[][] {
  if (rows === 0) return [[]];
  return pairings(rows - 1, columns).flatMap((start) =>
    [-1, ...range(columns).filter((at) => !start.includes(at))].map((at) => [...start, at]),
  );
}

export const SOLVER_CASES: Cases<"assign" | "transport"> = {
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
};
