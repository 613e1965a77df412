import fc from "fast-check";
import { expect, it } from "vitest";
import {
  capacityBound,
  centroidBound,
  exactCost,
  exactTransport,
  relaxedBound,
} from "../src/index.js";
import pot from "./fixtures/pot.json";
import { arrayOf, cells, problemsOf, seededProblem, sum, weightsOf } from "./problems.js";

function plainBound(costs: number[][], source: number[], target: number[], capped: boolean) {
  const oneWay = (lines: number[][], weights: number[], capacities: number[]) =>
    lines.flatMap((line, point) => {
      let left = weights[point];
      const places = [...line.keys()].filter((place) => capacities[place] > 0);
      return places
        .sort((first, second) => line[first] - line[second])
        .map((place) => {
          const moved = capped ? Math.min(left, capacities[place]) : left;
          left -= moved;
          return moved * line[place];
        });
    });
  const transposed = target.map((_, column) => costs.map((line) => line[column]));
  return Math.max(sum(oneWay(costs, source, target)), sum(oneWay(transposed, target, source)));
}

it.each(pot)("the bounds equal their plain twin on $kind costs, $rows × $columns", (recipe) => {
  const { costs, source, target } = seededProblem(recipe);
  const twin = (capped: boolean) => plainBound(costs, source, target, capped);
  expect(relaxedBound(costs, { source, target })).toBeCloseTo(twin(false), 8);
  expect(capacityBound(costs, { source, target })).toBeCloseTo(twin(true), 8);
});

it.each(Object.entries(cells))("relaxed ≤ capacity ≤ exact on %s costs", (_, cell) => {
  const widened = (value: number) => value + 1e-10 * Math.abs(value) + 1e-13;
  const property = fc.property(problemsOf(cell), ({ costs, ...weights }) => {
    const capacity = capacityBound(costs, weights);
    expect(relaxedBound(costs, weights)).toBeLessThanOrEqual(widened(capacity));
    expect(capacity).toBeLessThanOrEqual(widened(exactTransport(costs, weights).cost ?? Infinity));
  });
  fc.assert(property, { numRuns: 400 });
});

it("the centroid bound never passes the cost of Euclidean transport", () => {
  const clouds = fc
    .integer({ min: 1, max: 8 })
    .chain((count) => fc.tuple(arrayOf(arrayOf(cells.signed, 3), count), weightsOf(count)));
  const property = fc.property(clouds, clouds, ([from, source], [to, target]) => {
    const costs = from.map((x) => to.map((y) => Math.hypot(...x.map((at, axis) => at - y[axis]))));
    const exact = exactCost(costs, { source, target });
    expect(centroidBound(from, to, { source, target })).toBeLessThanOrEqual(exact + 1e-12);
  });
  fc.assert(property);
});

it("the centroid bound is the distance between the means, and checks its points", () => {
  const pair = { rows: 2, columns: 2, data: Float32Array.of(0, 0, 2, 0) };
  expect(centroidBound(pair, [[4, 4]])).toBe(5);
  expect(() => centroidBound(pair, [[4]])).toThrow(/2 dimensions and target points 1/);
  expect(() => centroidBound(pair, [[4, NaN]])).toThrow(/row 0, column 1/);
});

it("a bound is 0 without points and Infinity with one empty side", () => {
  expect([relaxedBound([]), capacityBound([]), centroidBound([], [])]).toEqual([0, 0, 0]);
  const bounds = [relaxedBound([[]]), capacityBound([[]]), centroidBound([[1]], [])];
  expect(bounds).toEqual([Infinity, Infinity, Infinity]);
});
