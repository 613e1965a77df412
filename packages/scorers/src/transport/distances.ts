// Each distance sees a text as the bag of its known words, and is `null` when there are none.
import { hasSimd } from "@clsts/kernels/internal";
import { exactCost, relaxedBound } from "@clsts/transport";
import type { EncodedText } from "../encoder.js";
import { pairArena } from "../pair-arena.js";
import { withWordCosts } from "./costs.js";
import type { GromovOptions, SinkhornOptions, TransportOptions } from "./options.js";
import { poseMerged, poseShapes } from "./problem.js";
import { solveGromov, solveSinkhorn } from "./solvers.js";

/** The least cost of moving one text's words onto the other's (Kusner et al. 2015). */
export function wordMoversDistance(
  source: EncodedText,
  target: EncodedText,
  options: TransportOptions = {},
): number | null {
  // The kernel takes whole masses, and its twin is slower than the general solver.
  const suitsKernel = options.weights !== "frequency" && options.cost !== "cosine" && hasSimd();
  if (suitsKernel && pairArena().load(source, target)) {
    const distance = pairArena().moversDistance();
    if (!Number.isNaN(distance)) return distance;
  }
  const problem = poseMerged(source, target, options);
  return (
    problem && withWordCosts(problem.texts, options, (costs) => exactCost(costs, problem.marginals))
  );
}

/** Every word moves whole to its closest word; the dearer direction counts. Never above WMD. */
export function relaxedWordMoversDistance(
  source: EncodedText,
  target: EncodedText,
  options: TransportOptions = {},
): number | null {
  const problem = poseMerged(source, target, options);
  return (
    problem &&
    withWordCosts(problem.texts, options, (costs) => relaxedBound(costs, problem.marginals))
  );
}

/**
 * The cost of the entropic plan (Cuturi 2013), which is never below WMD. With `marginalPenalty` it
 * is the whole objective, since the cost alone would reward leaving everything unmatched.
 */
export function sinkhornDistance(
  source: EncodedText,
  target: EncodedText,
  options: SinkhornOptions = {},
): number | null {
  const problem = poseMerged(source, target, options);
  return problem && solveSinkhorn(problem, options).distance;
}

/**
 * The mean squared mismatch of the two texts' inner distances, under the best plan found (Peyré et
 * al. 2016). It never compares a vector across texts. `null` for a text of one distinct word.
 */
export function gromovDistance(
  source: EncodedText,
  target: EncodedText,
  options: GromovOptions = {},
): number | null {
  const problem = poseShapes(source, target, options);
  return problem && solveGromov(problem, options).distance;
}
