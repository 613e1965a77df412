import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { exactCost, exactTransport } from "../src/index.js";
import pot from "./fixtures/pot.json";
import { arrayOf, cells, problemsOf, seededProblem, sum } from "./problems.js";

/** The cheapest way to give each row its own column, in exact units of 2⁻¹⁰⁰. */
function bruteForce(costs: number[][], free = [...costs.keys()]): bigint | null {
  if (free.length === 0) return 0n;
  let best: bigint | null = null;
  for (const column of free) {
    const cost = costs[costs.length - free.length][column];
    const others = free.filter((other) => other !== column);
    const rest = Number.isFinite(cost) ? bruteForce(costs, others) : null;
    if (rest !== null && (best === null || units(cost) + rest < best)) best = units(cost) + rest;
  }
  return best;
}

const units = (cost: number) => BigInt(cost * 2 ** 100);
const failure = (code: string, message: RegExp) =>
  expect.objectContaining({ code, message: expect.stringMatching(message) });

describe("the optimum", () => {
  it.each(pot)("is POT's on $kind costs, $rows × $columns", (recipe) => {
    const { costs, ...weights } = seededProblem(recipe);
    for (const cost of [exactCost(costs, weights), exactTransport(costs, weights).cost]) {
      expect(Math.abs((cost ?? NaN) - recipe.cost)).toBeLessThanOrEqual(1e-9 * recipe.cost);
    }
  });

  it.each(["signed", "tied", "forbidden"] as const)(
    "is proved by its duals on %s costs",
    (kind) => {
      const property = fc.property(problemsOf(cells[kind]), ({ costs, source, target }) => {
        const result = exactTransport(costs, { source, target });
        expect(result.status).not.toBe("iteration-limit");
        fc.pre(kind !== "forbidden" || result.status === "optimal");
        const { plan, potentials, cost } = result;
        if (!potentials) expect.unreachable();
        const [unsent, unmet] = [[...source], [...target]];
        let primal = 0;
        plan.masses.forEach((mass, entry) => {
          unsent[plan.rowIndices[entry]] -= mass;
          unmet[plan.columnIndices[entry]] -= mass;
          primal += mass * costs[plan.rowIndices[entry]][plan.columnIndices[entry]];
        });
        const dual =
          sum(source.map((weight, row) => weight * potentials.source[row])) +
          sum(target.map((weight, column) => weight * potentials.target[column]));
        const slacks = costs.flatMap((line, row) =>
          line.map((cell, column) =>
            Number.isFinite(cell) ? cell - potentials.source[row] - potentials.target[column] : 0,
          ),
        );
        expect(Math.min(...plan.masses)).toBeGreaterThan(0);
        expect(sum([...unsent, ...unmet].map(Math.abs))).toBeLessThan(1e-13);
        expect(Math.min(...slacks)).toBeGreaterThan(-1e-10);
        expect(primal).toBeCloseTo(cost, 10);
        expect(dual).toBeCloseTo(cost, 10);
      });
      fc.assert(property, { numRuns: 300 });
    },
  );

  it.each(Object.entries(cells))("is the best assignment on a square of %s costs", (_, cell) => {
    const squares = fc
      .integer({ min: 1, max: 6 })
      .chain((side) => arrayOf(arrayOf(cell, side), side));
    const property = fc.property(squares, (costs) => {
      const best = bruteForce(costs);
      const { status, plan } = exactTransport(costs);
      expect(status).toBe(best === null ? "infeasible" : "optimal");
      if (best === null) return;
      const chosen = Array.from(plan.columnIndices, (column, row) => costs[row][column]);
      const excess = chosen.reduce((total, cost) => total + units(cost), -best);
      expect(chosen).toHaveLength(costs.length);
      // The plan is right in its smallest costs even where it must also use one of 1e32.
      expect(Math.abs(Number(excess)) / 2 ** 100).toBeLessThan(1e-12);
      const error = Math.abs(exactCost(costs) - sum(chosen) / costs.length);
      expect(error).toBeLessThanOrEqual(1e-9 * sum(chosen.map(Math.abs)));
    });
    fc.assert(property, { numRuns: 400 });
  });

  it.each([1e32, Infinity])("adds up over blocks that are kept apart by costs of %d", (wall) => {
    const blocks = fc.array(problemsOf(cells.signed), { minLength: 2, maxLength: 4 });
    const property = fc.property(blocks, (parts) => {
      const costs = parts.flatMap((part, own) =>
        part.costs.map((line) =>
          parts.flatMap((other, index) =>
            index === own ? line.map((cost) => cost * 1e-9) : other.target.map(() => wall),
          ),
        ),
      );
      const source = parts.flatMap((part) => part.source);
      const target = parts.flatMap((part) => part.target);
      const apart = sum(parts.map((part) => exactCost(part.costs, part)));
      expect(exactCost(costs, { source, target }) * 1e9).toBeCloseTo(apart, 8);
    });
    fc.assert(property, { numRuns: 200 });
  });
});

describe("awkward input", () => {
  const costs = [
    [0, 2],
    [2, 1],
  ];

  it("gives a plan in row-major order that later calls leave alone", () => {
    const result = exactTransport(costs, { source: [0.75, 0.25] });
    exactTransport([[5, 6, 7]]);
    expect(result.cost).toBe(0.75);
    expect(result.plan).toEqual({
      rowIndices: Int32Array.of(0, 0, 1),
      columnIndices: Int32Array.of(0, 1, 1),
      masses: Float64Array.of(0.5, 0.25, 0.25),
    });
  });

  it("costs nothing without points or mass, and is infeasible with one empty side", () => {
    expect(exactCost([])).toBe(0);
    expect(exactCost(costs, { source: [0, 0], target: [0, 0] })).toBe(0);
    expect(exactTransport([[], []])).toMatchObject({ status: "infeasible", cost: null });
    const noRows = { rows: 0, columns: 2, data: new Float64Array(0) };
    expect(() => exactCost(noRows)).toThrow(failure("CLSTS_INFEASIBLE", /empty/));
  });

  it("solves float32 weights that sum to nearly 1", () => {
    const data = Float32Array.of(1, 2, 3, 99);
    const target = new Float32Array(3).fill(1 / 3);
    expect(exactCost({ rows: 1, columns: 3, data }, { source: [1], target })).toBeCloseTo(2, 12);
  });

  it("keeps a tiny weight", () => {
    expect(exactCost([[0, 1e32]], { target: [1, 1e-20] }) / 1e12).toBeCloseTo(1, 12);
  });

  it("reports the mass that forbidden cells strand", () => {
    const result = exactTransport([[1, -Infinity]]);
    expect(result).toMatchObject({ status: "infeasible", cost: null, marginalError: 1 });
  });

  it("gives no cost at the iteration limit", () => {
    const problem = seededProblem({ kind: "uniform", rows: 20, columns: 20, seed: 7 });
    const options = { ...problem, maximumIterations: 1 };
    const result = exactTransport(problem.costs, options);
    expect(result).toMatchObject({ status: "iteration-limit", cost: null, iterations: 1 });
    expect(result.marginalError).toBeLessThan(1e-14);
    expect(() => exactCost(problem.costs, options)).toThrow(
      failure("CLSTS_ITERATION_LIMIT", /Raise/),
    );
  });

  it.each([[[1, NaN]], [[1, undefined]], [[1, "2"]], [[1, 1e200]], [[1]]])(
    "names the bad cell in the row %j",
    (row) => {
      const call = () => exactTransport([[1, 2], row as number[]]);
      expect(call).toThrow(failure("CLSTS_INVALID_COSTS", /row 1, column 1/));
    },
  );

  it.each([
    [{ source: [1, -1] }, /source weight at 1/],
    [{ target: [NaN, 1] }, /target weight at 0/],
    [{ target: [1] }, /2 target weights, but got 1/],
    [{ source: [1, 1], target: [1, 2] }, /sum to 2 .* to 3/],
  ])("refuses the weights %j", (weights, message) => {
    expect(() => exactTransport(costs, weights)).toThrow(failure("CLSTS_INVALID_WEIGHTS", message));
  });

  it("refuses a bad iteration limit and a size past the limit", () => {
    const huge = { rows: 1e5, columns: 1e5, data: new Float64Array(0) };
    expect(() => exactCost(huge)).toThrow(failure("CLSTS_TOO_LARGE", /100000 × 100000/));
    const call = () => exactCost(costs, { maximumIterations: NaN });
    expect(call).toThrow(failure("CLSTS_INVALID_OPTION", /NaN/));
  });
});
