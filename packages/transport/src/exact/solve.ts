import type { Problem } from "../problem.js";
import type { Basis } from "./basis.js";
import { improveOnCandidates } from "./candidates.js";
import { greedyStart } from "./greedy-start.js";
import { refine, restoreCosts } from "./refine.js";
import { improve } from "./simplex.js";

export type Status = "optimal" | "infeasible" | "iteration-limit";

/** What must be right: the total alone, or also choices too cheap to show in the total. */
export type Goal = "cost" | "plan";

/** The relative error allowed in the total, and in the cheapest cell of a plan. */
const COST_PRECISION = 1e-10;
const CELL_PRECISION = 1e-6;
/** A refinement gains some ten digits, and costs span at most 280. */
const MAXIMUM_REFINEMENTS = 64;

/**
 * Writes each arc's mass to `basis.masses`, from the weights below it. What is only rounding in
 * their sum (0.1 + 0.2 - 0.3) becomes zero: on a cell that costs 1e32 it would swamp the total.
 */
function settleMasses(basis: Basis, { rows, columns, source, target }: Problem): void {
  const { order, parent, masses, scratch: subtreeWeight } = basis;
  const rounding = (rows + columns) * Number.EPSILON;
  for (let node = 0; node < rows + columns; node++) {
    masses[node] = subtreeWeight[node] = node < rows ? source[node] : target[node - rows];
  }
  for (let place = basis.listed - 1; place > 0; place--) {
    const node = order[place];
    masses[parent[node]] -= masses[node];
    subtreeWeight[parent[node]] += subtreeWeight[node];
    if (masses[node] <= rounding * subtreeWeight[node]) masses[node] = 0;
  }
}

/** The cost of the settled masses: Infinity if a forbidden cell has any. */
export function totalCost(basis: Basis, { costs }: Problem): number {
  let total = 0;
  for (let place = 1; place < basis.listed; place++) {
    const node = basis.order[place];
    if (basis.masses[node] > 0) total += basis.masses[node] * costs[basis.cellOf(node)];
  }
  return total;
}

/** How negative a reduced cost may be without mattering to the goal. */
function harmlessError(basis: Basis, problem: Problem, goal: Goal): number {
  let total = 0;
  let cheapest = Infinity;
  for (let place = 1; place < basis.listed; place++) {
    const node = basis.order[place];
    const size = Math.abs(basis.arcCost[node]);
    total += basis.masses[node] * size;
    if (goal === "plan" && basis.masses[node] > 0 && size > 0) cheapest = Math.min(cheapest, size);
  }
  if (total > 0)
    return Math.min((COST_PRECISION * total) / problem.mass, CELL_PRECISION * cheapest);
  // Only a negative cost could improve on a plan that is free.
  for (let cell = 0; cell < problem.rows * problem.columns; cell++) {
    if (problem.costs[cell] < 0) return 0;
  }
  return Infinity;
}

/** Leaves the last tree in `basis`, with its nodes listed and its masses settled. */
export function solve(basis: Basis, problem: Problem, maximumPivots: number, goal: Goal): Status {
  if (problem.mass === 0) return "optimal";
  if (problem.rows === 0 || problem.columns === 0) return "infeasible";
  greedyStart(basis, problem);
  let costs = problem.costs;
  improveOnCandidates(basis, costs, maximumPivots);
  for (let round = 0; ; round++) {
    const finished = improve(basis, costs, maximumPivots);
    const error = basis.tolerance();
    if (round > 0) restoreCosts(basis, problem);
    settleMasses(basis, problem);
    if (!finished || round === MAXIMUM_REFINEMENTS) return "iteration-limit";
    if (basis.penalty > 0 && totalCost(basis, problem) === Infinity) return "infeasible";
    if (error <= harmlessError(basis, problem, goal)) return "optimal";
    if (round === 0) costs = new Float64Array(problem.rows * problem.columns);
    refine(costs, basis, problem);
  }
}
