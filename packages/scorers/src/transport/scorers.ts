// Higher always means closer, so each of these scores a pair with minus its distance.

import type { SolverControl } from "@clsts/transport";
import { exactCost, relaxedBound } from "@clsts/transport";
import type { EncodedText } from "../encoder.js";
import type { Link, Scorer } from "../scorer.js";
import { withWordCosts } from "./costs.js";
import { exactFlows, gromovFlows, relaxedFlows, sinkhornFlows } from "./flows.js";
import { moversDistance } from "./movers-distance.js";
import {
  checkOptions,
  type GromovOptions,
  type SinkhornOptions,
  type TransportOptions,
} from "./options.js";
import { type Problem, poseMerged, poseProblem, poseShapes } from "./problem.js";
import { relaxToClosest, relaxToDual } from "./relaxations.js";
import { solveGromov, solveSinkhorn } from "./solvers.js";

/**
 * Minus the Word Mover's Distance: the least cost of moving one text's known words onto the other's
 * (Kusner et al. 2015). A text with no known word gives `null`.
 *
 * @throws `CLSTS_INVALID_OPTION`. Scoring throws `CLSTS_TEXT_TOO_LONG`.
 */
export function createWmd(options: TransportOptions = {}): Scorer {
  checkOptions("wmd", options);
  return {
    name: "wmd",
    score: (source, target) => negate(leastCost(source, target, options)),
    explain: explainWith(exactFlows, options),
    relaxation: relaxToDual(options),
  };
}

/**
 * Minus the relaxed Word Mover's Distance, which is never above WMD: every known word moves whole to
 * its closest word, and the dearer direction counts. A text with no known word gives `null`.
 *
 * @throws `CLSTS_INVALID_OPTION`. Scoring throws `CLSTS_TEXT_TOO_LONG`.
 */
export function createRelaxedWmd(options: TransportOptions = {}): Scorer {
  checkOptions("relaxed-wmd", options);
  return {
    name: "relaxed-wmd",
    score: (source, target) => negate(relaxedCost(source, target, options)),
    explain: explainWith(relaxedFlows, options),
    relaxation: relaxToClosest(options),
  };
}

/**
 * Minus the cost of the entropic plan (Cuturi 2013), which is never below WMD. With
 * `marginalPenalty` it is minus the whole objective, since the cost alone would reward leaving
 * everything unmatched. A text with no known word gives `null`. `control` follows and stops the
 * solver, which can take minutes on long texts at a tiny regularisation.
 *
 * @throws `CLSTS_INVALID_OPTION`. Scoring throws `CLSTS_TEXT_TOO_LONG` or `CLSTS_ITERATION_LIMIT`.
 */
export function createSinkhorn(
  settings: SinkhornOptions = {},
  control: SolverControl = {},
): Scorer {
  checkOptions("sinkhorn", settings, "regularization", "marginalPenalty");
  const options = { ...settings, ...control };
  return {
    name: "sinkhorn",
    score(source, target) {
      const problem = poseMerged(source, target, options);
      return problem && negate(solveSinkhorn(problem, options).distance);
    },
    explain: explainWith(sinkhornFlows, options),
    relaxation: options.marginalPenalty === undefined ? relaxToDual(options) : undefined,
  };
}

/**
 * Minus the mean squared mismatch of the two texts' inner distances, under the best plan found
 * (Peyré et al. 2016). It never compares a vector across texts. A text with fewer than two distinct
 * known words gives `null`.
 *
 * @throws `CLSTS_INVALID_OPTION`. Scoring throws `CLSTS_TEXT_TOO_LONG` or `CLSTS_ITERATION_LIMIT`.
 */
export function createGromov(settings: GromovOptions = {}, control: SolverControl = {}): Scorer {
  checkOptions("gromov", settings, "regularization");
  const options = { ...settings, ...control };
  return {
    name: "gromov",
    score(source, target) {
      const problem = poseShapes(source, target, options);
      return problem && negate(solveGromov(problem, options).distance);
    },
    explain: explainWith(gromovFlows, options, poseShapes),
  };
}

function leastCost(
  source: EncodedText,
  target: EncodedText,
  options: TransportOptions,
): number | null {
  // The kernel takes whole masses.
  const suitsKernel = options.weights !== "frequency" && options.cost !== "cosine";
  const distance = suitsKernel ? moversDistance(source, target) : Number.NaN;
  if (!Number.isNaN(distance)) return distance;
  const problem = poseMerged(source, target, options);
  return (
    problem && withWordCosts(problem.texts, options, (costs) => exactCost(costs, problem.marginals))
  );
}

function relaxedCost(
  source: EncodedText,
  target: EncodedText,
  options: TransportOptions,
): number | null {
  const problem = poseMerged(source, target, options);
  return (
    problem &&
    withWordCosts(problem.texts, options, (costs) => relaxedBound(costs, problem.marginals))
  );
}

function explainWith<Options extends TransportOptions>(
  flows: (problem: Problem, options: Options) => Link[],
  options: Options,
  pose = poseProblem,
): Scorer["explain"] {
  return (source, target) => {
    const problem = pose(source, target, options);
    return problem ? flows(problem, options) : [];
  };
}

/** Subtracting from 0, unlike a minus sign, never gives -0. */
export function negate(distance: number | null): number | null {
  return distance === null ? null : 0 - distance;
}
