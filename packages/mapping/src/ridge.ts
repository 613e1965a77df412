import type { Matrix } from "@clsts/kernels";
import { solveShifted } from "./decompositions.js";
import { inputError } from "./errors.js";
import type { PairMoments } from "./moments.js";

export interface RidgeOptions {
  /** λ below. The default, 0.0001, suits unit vectors; 0 is ordinary least squares. */
  readonly penalty?: number;
}

/**
 * Ridge regression: the M (source × target dimensions) that minimises E‖x·M − y‖² + λ·‖M‖².
 *
 * @example
 * const map = fitRidge(pairMoments({ source, target, pairs }));
 * const mapped = project(source, map);
 */
export function fitRidge(moments: PairMoments, { penalty = 1e-4 }: RidgeOptions = {}): Matrix {
  const map = solveShifted(moments.source, moments.cross, penalty);
  if (map === undefined) {
    throw inputError(
      "CLSTS_TOO_FEW_PAIRS",
      `The word pairs do not determine a map from ${moments.source.rows} dimensions with penalty ${penalty}. Give more pairs of finite vectors, or a larger penalty.`,
    );
  }
  return map;
}
