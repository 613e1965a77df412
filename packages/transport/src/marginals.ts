import { inputError } from "@clsts/errors";
import { shown } from "./errors.js";
import { MAXIMUM_MAGNITUDE, type Shape } from "./matrix.js";

/** The mass at each end. The two sums must agree, but need not be 1. */
export interface Marginals {
  /** What each row sends. By default equal shares of the target's sum, or of 1. */
  readonly source?: ArrayLike<number>;
  /** What each column receives. By default equal shares of the source's sum, or of 1. */
  readonly target?: ArrayLike<number>;
}

/** Relative. It covers weights that were normalised, and even summed, in float32. */
const SUM_TOLERANCE = 1e-5;

function invalid(message: string): Error {
  return inputError("CLSTS_INVALID_WEIGHTS", message);
}

/** Writes `count` checked weights to `out`, and returns their sum. */
export function copyWeights(
  out: Float64Array,
  weights: ArrayLike<number>,
  count: number,
  side: "source" | "target",
): number {
  if (weights?.length !== count) {
    throw invalid(
      `Expected an array of ${count} ${side} weights, but got ${weights?.length ?? 0}.`,
    );
  }
  let sum = 0;
  for (let index = 0; index < count; index++) {
    const weight = weights[index];
    if (!(typeof weight === "number" && weight >= 0 && weight <= MAXIMUM_MAGNITUDE)) {
      throw invalid(
        `The ${side} weight at ${index} (counted from 0) is ${shown(weight)}. ` +
          `Give a number from 0 to ${MAXIMUM_MAGNITUDE}.`,
      );
    }
    out[index] = weight;
    sum += weight;
  }
  return sum;
}

/**
 * Writes both sides' weights to `out`, the target's rescaled to the source's sum, and returns that
 * sum. If one side has no points, it returns the other's sum, which then has nowhere to go.
 */
export function copyMarginals(
  out: Shape & { readonly source: Float64Array; readonly target: Float64Array },
  marginals: Marginals,
): number {
  if (marginals === null || typeof marginals !== "object" || "length" in marginals) {
    throw invalid("Give the weights by name, as in { source: [0.9, 0.1], target: [0.5, 0.5] }.");
  }
  const { source, target } = marginals;
  const { rows, columns } = out;
  const sent = source === undefined ? -1 : copyWeights(out.source, source, rows, "source");
  const received = target === undefined ? -1 : copyWeights(out.target, target, columns, "target");
  const mass = rows > 0 && source ? sent : columns > 0 && target ? received : 1;
  if (!source) for (let row = 0; row < rows; row++) out.source[row] = mass / rows;
  if (!target) for (let column = 0; column < columns; column++) out.target[column] = mass / columns;
  if (rows + columns === 0) return 0;
  if (!target || columns === 0 || received === mass) return mass;
  if (Math.abs(mass - received) > SUM_TOLERANCE * mass) {
    throw invalid(
      `The source weights sum to ${mass} and the target weights to ${received}. ` +
        "The sums must agree: divide each side by its own.",
    );
  }
  for (let column = 0; column < columns; column++) out.target[column] *= mass / received;
  return mass;
}
