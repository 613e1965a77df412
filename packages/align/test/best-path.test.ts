import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  type Band,
  bandAround,
  type Point,
  placeOf,
  transposeBand,
} from "../src/sentences/band.js";
import { bestPath, type PathModel, type Shape } from "../src/sentences/best-path.js";

const shapes: Shape[] = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, 2],
  [2, 1],
  [2, 2],
  [3, 1],
];

const guides = fc.array(fc.tuple(fc.nat(2), fc.nat(2)), { maxLength: 3 }).map((steps) => {
  const path: Point[] = [[0, 0]];
  for (const [at, [rows, columns]] of steps.entries()) {
    path.push([path[at][0] + rows, path[at][1] + columns]);
  }
  return path;
});

const gains = fc.oneof(fc.integer({ min: -9, max: 9 }), fc.constant(Number.NEGATIVE_INFINITY));
const models = fc
  .tuple(fc.array(gains, { minLength: 97, maxLength: 97 }), fc.nat(6), fc.nat(3))
  .map(
    ([table, open, extend]): PathModel => ({
      shapes,
      gap: { open, extend },
      gain: (row, column, rows, columns) =>
        table[(row * 112 + column * 16 + rows * 4 + columns) % 97],
    }),
  );

/** Tries every way to the end, through the points that `allows` lets follow each other. */
function bruteForce(band: Band, model: PathModel, allows: (from: Point, to: Point) => boolean) {
  function best([row, column]: Point, inGap: boolean): number {
    if (row === band.rows && column === band.columns) return 0;
    const totals = shapes.flatMap(([rows, columns]) => {
      const next: Point = [row + rows, column + columns];
      if (placeOf(band, ...next) < 0 || !allows([row, column], next)) return [];
      const asGroup = model.gain(row, column, rows, columns) + best(next, false);
      if (rows > 0 && columns > 0) return [asGroup];
      return [asGroup, best(next, true) - model.gap.extend - (inGap ? 0 : model.gap.open)];
    });
    return Math.max(...totals);
  }
  return best([0, 0], false);
}

describe("bestPath", () => {
  it("gains as much as the best of all paths through the band", () => {
    fc.assert(
      fc.property(guides, fc.nat(2), models, (guide, radius, model) => {
        const band = bandAround(guide, radius);
        fc.pre(band.rows + band.columns <= 9);
        const path = bestPath(band, model).map(String);
        const isStep = (from: Point, to: Point) => path[path.indexOf(`${from}`) + 1] === `${to}`;
        const best = bruteForce(band, model, () => true);
        expect(best).toBeGreaterThan(Number.NEGATIVE_INFINITY);
        expect(bruteForce(band, model, isStep)).toBe(best);
      }),
    );
  });
});

describe("a band", () => {
  it("holds exactly the points near a step of its path, and so does its transpose", () => {
    fc.assert(
      fc.property(guides, fc.nat(2), (guide, radius) => {
        const band = bandAround(guide, radius);
        const transposed = transposeBand(band);
        for (let row = 0; row <= band.rows; row++) {
          for (let column = 0; column <= band.columns; column++) {
            const isNear = guide.some((end, step) =>
              [row, column].every(
                (at, axis) =>
                  at >= guide[Math.max(0, step - 1)][axis] - radius && at <= end[axis] + radius,
              ),
            );
            expect(placeOf(band, row, column) >= 0).toBe(isNear);
            expect(placeOf(transposed, column, row) >= 0).toBe(isNear);
          }
        }
      }),
    );
  });
});
