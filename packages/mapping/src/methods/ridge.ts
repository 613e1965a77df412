import { inputError } from "@clsts/errors";
import type { Matrix } from "@clsts/kernels";
import { solveShifted } from "../decompositions.js";
import type { PairMoments } from "./moments.js";

/**
 * Ridge regression: the M (source × target dimensions) that minimises E‖x·M − y‖² + λ·‖M‖², where λ
 * is the `penalty`.
 */
export function fitRidge(moments: PairMoments, penalty: number): Matrix {
  const map = solveShifted(moments.source, moments.cross, penalty);
  if (map === undefined) {
    throw inputError(
      "CLSTS_TOO_FEW_PAIRS",
      `The word pairs do not determine a map from ${moments.source.rows} dimensions. Give more pairs of finite vectors.`,
    );
  }
  return map;
}
