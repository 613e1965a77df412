import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type DensePlan, exactTransport, sinkhorn, unbalancedSinkhorn } from "../src/index.js";
import pot from "./fixtures/sinkhorn/pot.json" with { type: "json" };

const exactly = (length: number) => ({ minLength: length, maxLength: length });
const sum = (values: Iterable<number>) => [...values].reduce((total, value) => total + value, 0);
const fraction = fc.integer({ min: 0, max: 2000 }).map((value) => value / 1000);
const regularizations = fc.constantFrom(1, 0.1, 0.01, 1e-3, 1e-5);

function weights(length: number) {
  return fc
    .array(fc.integer({ min: 0, max: 3 }), exactly(length))
    .filter((counts) => sum(counts) > 0)
    .map((counts) => counts.map((count) => count / sum(counts)));
}

function problems(cell: fc.Arbitrary<number>) {
  const side = fc.integer({ min: 1, max: 12 });
  return fc.tuple(side, side).chain(([rows, columns]) =>
    fc.record({
      costs: fc.array(fc.array(cell, exactly(columns)), exactly(rows)),
      source: weights(rows),
      target: weights(columns),
    }),
  );
}

function gap({ columns, data }: DensePlan, source: number[], target: number[]): number {
  const sent = source.map((_, row) => sum(data.subarray(row * columns, (row + 1) * columns)));
  const received = target.map((_, column) =>
    sum(data.filter((_, cell) => cell % columns === column)),
  );
  const wanted = [...source, ...target];
  return sum([...sent, ...received].map((mass, index) => Math.abs(mass - wanted[index])));
}

const cells = Object.entries({
  varied: fraction,
  tied: fc.constantFrom(0, 1, 2),
  forbidden: fc.oneof(fraction, fraction, fc.constantFrom(Infinity, -Infinity)),
  "1e-9 to 1e32": fc.oneof(fraction, fc.constantFrom(1e-9, 1e9, 1e32)),
});

const swap = [
  [0, 1],
  [1, 0],
];

describe("sinkhorn", () => {
  it.each(pot.balanced)("agrees with POT at regularisation $options.regularization", (known) => {
    expect(sinkhorn(known.costs, known.options).cost).toBeCloseTo(known.cost, 7);
  });

  it.each(cells)(
    "meets the marginals, within ε log nm above the exact cost, on %s costs",
    (_, cell) => {
      fc.assert(
        fc.property(
          problems(cell),
          regularizations,
          ({ costs, source, target }, regularization) => {
            const exact = exactTransport(costs, { source, target });
            const result = sinkhorn(costs, { source, target, regularization });
            expect(result.status).toBe(exact.status === "optimal" ? "converged" : "infeasible");
            if (result.cost === null || exact.cost === null) return;
            const rounding = 1e-7 * (1 + exact.cost);
            expect(result.marginalError).toBeLessThan(1.01e-9);
            expect(gap(result.plan, source, target)).toBeCloseTo(result.marginalError, 12);
            expect(result.cost).toBeGreaterThan(exact.cost - rounding);
            expect(result.cost).toBeLessThan(
              exact.cost + regularization * Math.log(result.plan.data.length) + rounding,
            );
          },
        ),
      );
    },
  );

  it.each([0.1, 0.03, 0.01, 1e-3])(
    "converges on identical texts at regularisation %d",
    (regularization) => {
      const words = Array.from({ length: 20 }, (_, word) => Math.sin(word % 17));
      const costs = words.map((from) => words.map((to) => Math.sqrt(Math.abs(from - to))));
      const result = sinkhorn(costs, { regularization, maximumIterations: 50 });
      expect(result.status).toBe("converged");
      expect(result.cost).toBeLessThan(regularization * Math.log(400));
    },
  );

  it("converges in tens of iterations on a large plan that is nearly a permutation", () => {
    const points = Array.from({ length: 240 }, (_, at) => [Math.sin(at * at), Math.sin(at ** 3)]);
    const costs = points
      .slice(120)
      .map(([x, y]) => points.slice(0, 120).map(([u, v]) => Math.hypot(x - u, y - v)));
    expect(sinkhorn(costs, { regularization: 1e-3, maximumIterations: 60 }).status).toBe(
      "converged",
    );
  });

  it("treats a huge cost that can be avoided as a forbidden cell", () => {
    const costs = (huge: number) => [
      [0.3, 0.5, huge],
      [0.4, 0.1, huge],
      [huge, huge, 0.2],
    ];
    const expected = (0.4 + 0.5 / (1 + Math.exp(2.5)) + 0.2) / 3;
    for (const huge of [1e32, Infinity]) {
      expect(sinkhorn(costs(huge), { regularization: 0.1 }).cost).toBeCloseTo(expected, 7);
    }
  });

  it("accepts float32 weights that sum to nearly 1", () => {
    const source = Float32Array.of(0.1, 0.9);
    expect(sinkhorn(swap, { source, target: [0.5, 0.5], regularization: 1e-3 }).cost).toBeCloseTo(
      0.4,
      6,
    );
  });

  it("gives a status and no cost at the iteration limit", () => {
    const { costs, options } = pot.balanced[3];
    const result = sinkhorn(costs, { ...options, maximumIterations: 1 });
    expect(result).toMatchObject({ status: "iteration-limit", cost: null, iterations: 1 });
    expect(result.marginalError).toBeGreaterThan(1e-9);
  });

  it("costs nothing without points, and is infeasible when only one side has any", () => {
    expect(sinkhorn([], { regularization: 1 }).cost).toBe(0);
    expect(sinkhorn([[], []], { regularization: 1 })).toMatchObject({
      status: "infeasible",
      cost: null,
    });
  });

  it("names a bad cell or option", () => {
    expect(() => sinkhorn([[0, Number.NaN]], { regularization: 1 })).toThrow("row 0, column 1");
    expect(() => sinkhorn(swap, { regularization: 0 })).toThrow("regularization is 0");
    expect(() => sinkhorn(swap, { regularization: 1, maximumIterations: Infinity })).toThrow(
      "maximumIterations",
    );
  });
});

describe("unbalancedSinkhorn", () => {
  it.each(pot.unbalanced)("agrees with POT at penalty $options.marginalPenalty", (known) => {
    const result = unbalancedSinkhorn(known.costs, known.options);
    expect(result.cost).toBeCloseTo(known.cost, 7);
    expect(result.objective).toBeCloseTo(known.objective, 7);
  });

  it.each(cells)("does no worse than moving nothing, on %s costs", (_, cell) => {
    const penalties = fc.constantFrom(0.01, 1, 100);
    fc.assert(
      fc.property(
        problems(cell),
        regularizations,
        penalties,
        (problem, regularization, marginalPenalty) => {
          const result = unbalancedSinkhorn(problem.costs, {
            ...problem,
            regularization,
            marginalPenalty,
          });
          expect(result.status).toBe("converged");
          expect(result.objective).toBeGreaterThan(-1e-9);
          expect(result.objective).toBeLessThan(regularization + 2 * marginalPenalty + 1e-6);
        },
      ),
    );
  });

  it("tends to the balanced cost as the penalty grows", () => {
    const { costs, options, cost } = pot.balanced[2];
    expect(unbalancedSinkhorn(costs, { ...options, marginalPenalty: 1e6 }).cost).toBeCloseTo(
      cost,
      5,
    );
  });

  it("converges when the penalty is ten million times the regularisation", () => {
    const options = { source: [1 / 9, 8 / 9], regularization: 1e-5, marginalPenalty: 100 };
    const expected = (0.363 / 3) * Math.exp(-0.363 / 200);
    expect(unbalancedSinkhorn([[0.363], [Infinity]], options).cost).toBeCloseTo(expected, 6);
  });

  it("charges for unmatched mass in the objective, though not in the cost", () => {
    const result = unbalancedSinkhorn([[Infinity]], { regularization: 0.5, marginalPenalty: 3 });
    expect(result).toMatchObject({ cost: 0, objective: 6.5 });
  });

  it("gives neither cost nor objective at the iteration limit", () => {
    const { costs, options } = pot.unbalanced[2];
    const result = unbalancedSinkhorn(costs, { ...options, maximumIterations: 1 });
    expect(result).toMatchObject({ status: "iteration-limit", cost: null, objective: null });
  });
});
