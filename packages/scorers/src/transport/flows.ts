// Transport plans as word links: a link's weight is the mass that flows along it.
import { createMatrix, type Matrix } from "@clsts/kernels";
import { exactTransport } from "@clsts/transport";
import { type Pairing, pairWithClosest, toLinks } from "../pairing/pairings.js";
import type { Link } from "../scorer.js";
import { cosineSimilarities } from "../similarities.js";
import { wordCosts } from "./costs.js";
import type { GromovOptions, SinkhornOptions, TransportOptions } from "./options.js";
import { type Problem, poseMerged } from "./problem.js";
import { innerCosts, solveGromov, solveSinkhorn } from "./solvers.js";

/** An entropic plan links every pair. A flow is shown from this share of its lighter word's mass. */
const MINIMUM_SHARE = 0.05;

/** Less than this is what rounding leaves on a degenerate plan's edges. */
const MINIMUM_MASS = 1e-12;

export function exactFlows({ texts, marginals }: Problem, options: TransportOptions): Link[] {
  const { plan } = exactTransport(wordCosts(...texts, options), marginals);
  const flows = Array.from(plan.masses, (weight, at) => ({
    row: plan.rowIndices[at],
    column: plan.columnIndices[at],
    weight,
  }));
  return toLinks(
    ...texts,
    cosineSimilarities(...texts),
    flows.filter(({ weight }) => weight > MINIMUM_MASS),
  );
}

export function relaxedFlows({ texts, marginals }: Problem, options: TransportOptions): Link[] {
  const similarities = cosineSimilarities(...texts);
  const { columns, data } = wordCosts(...texts, options);
  const costOf = (flows: Pairing[]): number =>
    flows.reduce((sum, { row, column, weight }) => sum + weight * data[row * columns + column], 0);
  const forward = pairWithClosest(similarities, "row", (row) => marginals.source[row]);
  const backward = pairWithClosest(similarities, "column", (column) => marginals.target[column]);
  return toLinks(...texts, similarities, costOf(forward) >= costOf(backward) ? forward : backward);
}

/**
 * An entropic plan treats a word's occurrences alike, so the merged problem's is shared out among
 * them. Their tied costs would slow the solver by a factor of ten or more.
 */
export function sinkhornFlows(problem: Problem, options: SinkhornOptions): Link[] {
  const merged = poseMerged(...problem.texts, options) ?? problem;
  const { plan } = solveSinkhorn(merged, options);
  const [rows, columns] = problem.texts.map(({ words }, side) => {
    const places = new Map(merged.texts[side].words.map((word, place) => [word, place]));
    return words.map((word) => places.get(word) ?? 0);
  });
  const flows = flowsOf(problem, (row, column) => {
    const sent = problem.marginals.source[row] / merged.marginals.source[rows[row]];
    const received = problem.marginals.target[column] / merged.marginals.target[columns[column]];
    return sent * received * plan.data[rows[row] * plan.columns + columns[column]];
  });
  return toLinks(...problem.texts, cosineSimilarities(...problem.texts), flows);
}

export function gromovFlows(problem: Problem, options: GromovOptions): Link[] {
  const { plan } = solveGromov(problem, options);
  const flows = flowsOf(problem, (row, column) => plan.data[row * plan.columns + column]);
  return toLinks(...problem.texts, agreements(flows, ...innerCosts(problem, options)), flows);
}

function flowsOf(
  { marginals }: Problem,
  massAt: (row: number, column: number) => number,
): Pairing[] {
  const flows: Pairing[] = [];
  for (const [row, sent] of marginals.source.entries()) {
    for (const [column, received] of marginals.target.entries()) {
      const weight = massAt(row, column);
      if (weight >= MINIMUM_SHARE * Math.min(sent, received)) flows.push({ row, column, weight });
    }
  }
  return flows;
}

/** For each flow, 1 less the root mean square by which its two words' costs to the rest differ. */
function agreements(flows: readonly Pairing[], source: Matrix, target: Matrix): Matrix {
  const matrix = createMatrix(source.rows, target.rows);
  const mass = flows.reduce((sum, { weight }) => sum + weight, 0);
  for (const { row, column } of flows) {
    let squares = 0;
    for (const other of flows) {
      const first = source.data[row * source.columns + other.row];
      const second = target.data[column * target.columns + other.column];
      squares += other.weight * (first - second) ** 2;
    }
    matrix.data[row * matrix.columns + column] = 1 - Math.sqrt(squares / mass);
  }
  return matrix;
}
