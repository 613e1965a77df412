import type { Matrix } from "@clsts/kernels";
import { MAXIMUM_WORDS } from "../limits.js";
import type { Problem } from "./problem.js";

const STEPS = 24;
/** Polyak's step only approaches the value that it aims at, so it aims this far past the goal. */
const OVERSHOOT = 0.005;
/** The share of the last direction that is kept, which damps the zigzag of plain subgradients. */
const MOMENTUM = 0.7;

let scratch: { prices: Float64Array; unsent: Float64Array; direction: Float64Array } | undefined;

/**
 * A lower bound on the transport cost, raised until it passes `goal` or the steps run out.
 *
 * Each source word has a price, and each target word buys all its mass from the word with the least
 * cost less price. For any prices, what is paid is a value of the dual problem, and so a bound. A
 * word with mass left unsent then raises its price: subgradient ascent with Polyak's step.
 */
export function ascendDual(costs: Matrix, marginals: Problem["marginals"], goal: number): number {
  if (!Number.isFinite(goal)) return 0;
  const { rows, columns, data } = costs;
  const { source, target } = marginals;
  scratch ??= {
    prices: new Float64Array(MAXIMUM_WORDS),
    unsent: new Float64Array(MAXIMUM_WORDS),
    direction: new Float64Array(MAXIMUM_WORDS),
  };
  const { prices, unsent, direction } = scratch;
  for (let row = 0; row < rows; row++) {
    let least = Infinity;
    for (let cell = row * columns; cell < (row + 1) * columns; cell++)
      if (data[cell] < least) least = data[cell];
    prices[row] = least;
    direction[row] = 0;
  }

  let best = 0;
  for (let step = 0; step < STEPS; step++) {
    let value = 0;
    for (let row = 0; row < rows; row++) {
      value += source[row] * prices[row];
      unsent[row] = source[row];
    }
    for (let column = 0; column < columns; column++) {
      let seller = 0;
      let least = Infinity;
      for (let row = 0, cell = column; row < rows; row++, cell += columns) {
        const net = data[cell] - prices[row];
        if (net >= least) continue;
        least = net;
        seller = row;
      }
      value += target[column] * least;
      unsent[seller] -= target[column];
    }
    best = Math.max(best, value);
    if (best > goal) break;

    let squares = 0;
    for (let row = 0; row < rows; row++) {
      direction[row] = MOMENTUM * direction[row] + unsent[row] / source[row];
      squares += source[row] * direction[row] ** 2;
    }
    // The purchases are then a whole plan, and the bound is exact.
    if (squares < 1e-12) break;
    const length = (goal + OVERSHOOT - value) / squares;
    for (let row = 0; row < rows; row++) prices[row] += length * direction[row];
  }
  return best;
}
