// Higher always means closer, so each of these scores a pair with minus its distance.
import type { Link, Scorer } from "../scorer.js";
import {
  gromovDistance,
  relaxedWordMoversDistance,
  sinkhornDistance,
  wordMoversDistance,
} from "./distances.js";
import { exactFlows, gromovFlows, relaxedFlows, sinkhornFlows } from "./flows.js";
import {
  checkOptions,
  type GromovOptions,
  type SinkhornOptions,
  type TransportOptions,
} from "./options.js";
import { type Problem, poseProblem, poseShapes } from "./problem.js";
import { relaxToClosest, relaxToDual } from "./relaxations.js";

/** Minus the Word Mover's Distance. */
export function createWmd(options: TransportOptions = {}): Scorer {
  checkOptions("wmd", options);
  return {
    name: "wmd",
    score: (source, target) => negate(wordMoversDistance(source, target, options)),
    explain: explainWith(exactFlows, options),
    relaxation: relaxToDual(options),
  };
}

/** Minus the relaxed Word Mover's Distance. */
export function createRelaxedWmd(options: TransportOptions = {}): Scorer {
  checkOptions("relaxed-wmd", options);
  return {
    name: "relaxed-wmd",
    score: (source, target) => negate(relaxedWordMoversDistance(source, target, options)),
    explain: explainWith(relaxedFlows, options),
    relaxation: relaxToClosest(options),
  };
}

/** Minus the Sinkhorn distance. */
export function createSinkhorn(options: SinkhornOptions = {}): Scorer {
  checkOptions("sinkhorn", options, "regularization", "marginalPenalty");
  return {
    name: "sinkhorn",
    score: (source, target) => negate(sinkhornDistance(source, target, options)),
    explain: explainWith(sinkhornFlows, options),
    relaxation: options.marginalPenalty === undefined ? relaxToDual(options) : undefined,
  };
}

/** Minus the Gromov-Wasserstein discrepancy. */
export function createGromov(options: GromovOptions = {}): Scorer {
  checkOptions("gromov", options, "regularization");
  return {
    name: "gromov",
    score: (source, target) => negate(gromovDistance(source, target, options)),
    explain: explainWith(gromovFlows, options, poseShapes),
  };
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
function negate(distance: number | null): number | null {
  return distance === null ? null : 0 - distance;
}
