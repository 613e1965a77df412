import { describe, expect, it } from "vitest";
import { type DensePlan, entropicGromovWasserstein, gromovWasserstein } from "../src/index.js";
import pot from "./fixtures/gromov/pot.json" with { type: "json" };

function distances(points: number[][]): number[][] {
  return points.map(([x, y]) => points.map(([u, v]) => Math.hypot(x - u, y - v)));
}

/** The loss by its definition, in O(n²m²). */
function plainLoss(from: number[][], to: number[][], { columns, data }: DensePlan): number {
  let loss = 0;
  for (const [first, mass] of data.entries()) {
    for (const [second, otherMass] of data.entries()) {
      const here = from[Math.floor(first / columns)][Math.floor(second / columns)];
      loss += mass * otherMass * (here - to[first % columns][second % columns]) ** 2;
    }
  }
  return loss;
}

const SIZE = 40;
const cloud = Array.from({ length: SIZE }, (_, point) => [
  2 * ((point * Math.SQRT2) % 1) ** 2,
  ((point * point * Math.PI) % 1) ** 2,
]);
const originals = cloud.map((_, point) => (7 * point + 3) % SIZE);
const turned = originals
  .map((point) => cloud[point])
  .map(([x, y]) => [0.6 * x - 0.8 * y, 0.8 * x + 0.6 * y]);

describe.each([
  ["gromovWasserstein", gromovWasserstein],
  ["entropicGromovWasserstein", entropicGromovWasserstein],
] as const)("%s", (_, solve) => {
  const regularization = 1e-3;
  const options = { regularization };
  const { sourceDistances, targetDistances, weights } = pot.cases[2];

  it("recovers a rotated, shuffled point cloud", () => {
    const { cost, plan } = solve(distances(turned), distances(cloud), options);
    expect(cost).toBeLessThan(1e-3);
    const rows = originals.map((_, row) => [
      ...(plan?.data.subarray(row * SIZE, (row + 1) * SIZE) ?? []),
    ]);
    expect(rows.map((row) => row.indexOf(Math.max(...row)))).toEqual(originals);
  });

  it("reports the loss of the plan that it returns", () => {
    const result = solve(sourceDistances, targetDistances, { ...weights, ...options });
    expect(result.cost).toBeCloseTo(
      result.plan ? plainLoss(sourceDistances, targetDistances, result.plan) : -1,
      8,
    );
    expect(result.marginalError).toBeLessThan(1e-8);
  });

  it("gives a status and no cost at the iteration limit", () => {
    const result = solve(sourceDistances, targetDistances, { ...options, maximumIterations: 1 });
    expect(result).toMatchObject({ status: "iteration-limit", cost: null, iterations: 1 });
  });

  it("costs nothing without points, and is infeasible when only one side has any", () => {
    expect(solve([], [], options).cost).toBe(0);
    expect(solve([[0]], [], options)).toMatchObject({ status: "infeasible", cost: null });
  });

  it("stops when its signal is aborted", () => {
    const controller = new AbortController();
    const watched = { ...options, signal: controller.signal, onProgress: () => controller.abort() };
    expect(() => solve(sourceDistances, targetDistances, watched)).toThrow("aborted");
  });

  it("refuses distances that are not square, finite and symmetric, and a start that is no plan", () => {
    expect(() => solve([[0, 1]], [[0]], options)).toThrow("square");
    expect(() => solve([[0]], [[Infinity]], options)).toThrow("finite");
    expect(() =>
      solve(
        [
          [0, 1],
          [2, 0],
        ],
        [[0]],
        options,
      ),
    ).toThrow("row 0, column 1");
    expect(() => solve([[0]], [[0]], { ...options, start: [[2]] })).toThrow("start");
  });
});

describe.each(pot.cases)("on $sourceDistances.length × $targetDistances.length points", (known) => {
  const { sourceDistances: from, targetDistances: to, weights, start, regularization } = known;

  it("conditional gradient reaches POT's objective from the same start", () => {
    expect(gromovWasserstein(from, to, weights).cost).toBeCloseTo(known.cost, 9);
    expect(gromovWasserstein(from, to, { ...weights, start }).cost).toBeCloseTo(
      known.costFromStart,
      9,
    );
  });

  it("the entropic solver reaches POT's objective", () => {
    const { cost } = entropicGromovWasserstein(from, to, { ...weights, regularization });
    expect(cost).toBeCloseTo(known.entropicCost, 6);
  });
});
