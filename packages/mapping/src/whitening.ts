import type { Matrix } from "@clsts/kernels";
import { scaleColumns, symmetricEigensystem } from "./decompositions.js";

/** Below this share of the largest variance, a direction holds only single-precision rounding. */
export const NEGLIGIBLE_VARIANCE = 1e-6;

/**
 * The map W that makes Wᵀ·C·W the identity, for a second moment C: afterwards every direction
 * varies equally. Directions in which the vectors do not vary are sent to zero.
 */
export function fitWhitening(secondMoment: Matrix): Matrix {
  const { values, vectors } = symmetricEigensystem(secondMoment);
  const floor = NEGLIGIBLE_VARIANCE * values[0];
  return scaleColumns(
    vectors,
    values.map((variance) => (variance > floor ? 1 / Math.sqrt(variance) : 0)),
  );
}
