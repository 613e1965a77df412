// What every solver owes awkward input. Each one's own file tests its optimum.
import { describe, expect, it } from "vitest";
import {
  type Costs,
  capacityBound,
  centroidBound,
  entropicGromovWasserstein,
  exactCost,
  exactTransport,
  gromovWasserstein,
  type Marginals,
  relaxedBound,
  sinkhorn,
  unbalancedSinkhorn,
} from "../src/index.js";

type Options = Marginals & { maximumIterations?: number };
type Solver = (costs: Costs, options?: Options) => { cost: number | null };

const sharp = { regularization: 1e-3 };
const TRANSPORT: Record<string, Solver> = {
  exactCost: (costs, options) => ({ cost: exactCost(costs, options) }),
  exactTransport,
  sinkhorn: (costs, options) => sinkhorn(costs, { ...sharp, ...options }),
  relaxedBound: (costs, options) => ({ cost: relaxedBound(costs, options) }),
  capacityBound: (costs, options) => ({ cost: capacityBound(costs, options) }),
};
const ITERATIVE: Record<string, Solver> = {
  sinkhorn: TRANSPORT.sinkhorn,
  unbalancedSinkhorn: (costs, options) =>
    unbalancedSinkhorn(costs, { ...sharp, marginalPenalty: 1, ...options }),
  gromovWasserstein: (costs, options) => gromovWasserstein(costs, costs, options),
  entropicGromovWasserstein: (costs, options) =>
    entropicGromovWasserstein(costs, costs, { ...sharp, ...options }),
};
const ALL: Record<string, Solver> = {
  ...TRANSPORT,
  ...ITERATIVE,
  centroidBound: (points, options) => ({ cost: centroidBound(points, points, options) }),
};

/** The distances between points on a line. */
const line = (...points: number[]) => points.map((a) => points.map((b) => Math.abs(a - b)));
const SHIFT = { source: [0.1, 0.2, 0.7], target: [0.7, 0.2, 0.1] };

describe.each(Object.entries(ALL))("%s", (_, solve) => {
  it.each([[[1, NaN]], [[1, undefined]], [[1]]])("names the cell at fault in the row %j", (row) => {
    expect(() => solve([[0, 1], row] as number[][])).toThrow(/row 1, column 1/);
  });

  it("refuses a huge problem before allocating", () => {
    const huge = { rows: 1e5, columns: 1e5, data: new Float32Array(1) };
    expect(() => solve(huge)).toThrow(expect.objectContaining({ code: "CLSTS_TOO_LARGE" }));
  });

  it("costs nothing without points", () => {
    expect(solve([]).cost).toBe(0);
  });

  it("gives a point of zero weight no part", () => {
    const padded = { source: [...SHIFT.source, 0], target: [...SHIFT.target, 0] };
    const costs = line(0, 1, 3).map((row) => [...row, 9]);
    const { cost } = solve([...costs, [9, 9, 9, 0]], padded);
    expect(cost).toBeCloseTo(solve(line(0, 1, 3), SHIFT).cost ?? NaN, 6);
  });

  it("takes float32 weights that sum to nearly 1", () => {
    const { cost } = solve(line(0, 1, 3), { ...SHIFT, source: Float32Array.from(SHIFT.source) });
    expect(cost).toBeCloseTo(solve(line(0, 1, 3), SHIFT).cost ?? NaN, 5);
  });

  it("ends when every cost ties", () => {
    expect(solve(Array(30).fill(Array(30).fill(0))).cost).toBeCloseTo(0, 9);
  });
});

describe.each(Object.entries(TRANSPORT))("%s", (_, solve) => {
  it.each([1e32, Infinity, -Infinity])("finds costs of 1e-9 between walls of %d", (wall) => {
    const costs = [
      [1e-9, 1e-9, wall, wall],
      [wall, wall, 3e-9, 3e-9],
    ];
    expect((solve(costs).cost ?? NaN) / 2e-9).toBeCloseTo(1, 6);
  });
});

it.each(Object.entries(ITERATIVE))("%s has no cost at its iteration limit", (_, solve) => {
  expect(solve(line(0, 1, 3), { ...SHIFT, maximumIterations: 1 })).toMatchObject({
    status: "iteration-limit",
    cost: null,
    marginalError: expect.any(Number),
  });
});
