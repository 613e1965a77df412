import { type Matrix, multiplyTransposed } from "@clsts/kernels";
import { singularSystem } from "../decompositions.js";
import type { PairMoments } from "./moments.js";

/**
 * The rotation M that minimises E‖x·M − y‖² (Schönemann 1966): U·Vᵀ, where E[xᵀy] = U·S·Vᵀ.
 * If the dimensions differ, its rows or its columns are orthonormal, whichever are fewer.
 */
export function fitProcrustes({ cross }: Pick<PairMoments, "cross">): Matrix {
  const { left, right } = singularSystem(cross);
  return multiplyTransposed(left, right);
}
