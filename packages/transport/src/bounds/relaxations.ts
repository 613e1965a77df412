import type { Marginals } from "../marginals.js";
import type { Costs } from "../matrix.js";
import { borrowProblem, type Problem } from "../problem.js";

/** A point that fills more places than this is served faster by one sort than by more scans. */
const MAXIMUM_SCANS = 32;

/** What it costs to spread `weight` over a line of costs, cheapest place first. */
function spreadSorted(line: Float64Array, capacities: Float64Array, weight: number): number {
  const places = Array.from(line.keys()).sort((first, second) => line[first] - line[second] || 0);
  const rounding = weight * (line.length + 4) * Number.EPSILON;
  let total = 0;
  let left = weight;
  for (const place of places) {
    const moved = Math.min(left, capacities[place]);
    if (moved > 0) total += moved * line[place];
    left -= moved;
    if (left <= rounding) break;
  }
  return total;
}

/** The optimum when the rows, or else the columns, keep their sums and the other side does not. */
function relax(problem: Problem, byRow: boolean, capped: boolean): number {
  const { rows, columns, costs } = problem;
  const points = byRow ? rows : columns;
  const places = byRow ? columns : rows;
  const step = byRow ? 1 : columns;
  const weights = byRow ? problem.source : problem.target;
  const capacities = byRow ? problem.target : problem.source;
  let total = 0;
  for (let point = 0; point < points; point++) {
    const start = byRow ? point * columns : point;
    const weight = weights[point];
    // What rounding leaves over must not be sent on to a forbidden or very dear cell.
    const rounding = weight * (places + 4) * Number.EPSILON;
    let left = weight;
    let spent = 0;
    let lastCost = -Infinity;
    let lastPlace = -1;
    for (let scans = 0; left > rounding; scans++) {
      if (scans === MAXIMUM_SCANS) {
        spent = spreadSorted(lineOf(costs, start, step, places), capacities, weight);
        break;
      }
      let cheapest = Infinity;
      let best = -1;
      for (let place = 0, cell = start; place < places; place++, cell += step) {
        const cost = costs[cell];
        if (
          cost < cheapest &&
          (cost > lastCost || (cost === lastCost && place > lastPlace)) &&
          capacities[place] > 0
        ) {
          cheapest = cost;
          best = place;
        }
      }
      if (best < 0) {
        // Every place is full, so only a forbidden one can hold more than rounding.
        if (left > problem.mass * (rows + columns) * Number.EPSILON || scans === 0) return Infinity;
        break;
      }
      const moved = capped && capacities[best] < left ? capacities[best] : left;
      spent += moved * cheapest;
      left -= moved;
      lastCost = cheapest;
      lastPlace = best;
    }
    total += spent;
  }
  return total;
}

function lineOf(costs: Float64Array, start: number, step: number, length: number): Float64Array {
  return Float64Array.from({ length }, (_, place) => costs[start + place * step]);
}

/**
 * A lower bound on `exactCost`: each row sends all its weight to its cheapest column, or each
 * column draws from its cheapest row, whichever costs more. It is the relaxed Word Mover's Distance
 * (Kusner et al. 2015) and takes O(nm) time. Infinity means that no plan exists.
 * It is 0 without mass, and refuses the input that `exactTransport` refuses.
 *
 * @example
 * relaxedBound([[0, 2], [2, 1]], { source: [0.75, 0.25] }); // 0.5
 */
export function relaxedBound(costs: Costs, marginals: Marginals = {}): number {
  const problem = borrowProblem(costs, marginals);
  return Math.max(relax(problem, true, false), relax(problem, false, false));
}

/**
 * A lower bound on `exactCost`, never below `relaxedBound`: each row fills its cheapest columns in
 * turn, giving none more than that column's weight, or the reverse, whichever costs more (Atasu and
 * Mittelholzer 2019). Choose it to prune a search. Infinity means that no plan exists.
 * It is 0 without mass, and refuses the input that `exactTransport` refuses.
 *
 * @example
 * capacityBound([[0, 2], [2, 1]], { source: [0.75, 0.25] }); // 0.75
 */
export function capacityBound(costs: Costs, marginals: Marginals = {}): number {
  const problem = borrowProblem(costs, marginals);
  return Math.max(relax(problem, true, true), relax(problem, false, true));
}
