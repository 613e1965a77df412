import { EigenvalueDecomposition, Matrix } from "ml-matrix";
import type { Position } from "./analysis.js";

/** Below this, the spread of unit vectors is rounding. */
const MINIMUM_VARIANCE = 1e-9;

export interface Projection {
  positions: Position[];
  keptVariance: number;
}

/**
 * Places vectors on their first three principal components, scaled to fill the unit ball. There are
 * fewer words than dimensions, so the components come from the Gram matrix.
 */
export function principalComponents(vectors: readonly Float32Array[]): Projection {
  const onePoint: Projection = { positions: vectors.map(() => [0, 0, 0]), keptVariance: 1 };
  if (vectors.length < 2) return onePoint;
  const centred = new Matrix(vectors.map((vector) => [...vector])).center("column");
  const gram = centred.mmul(centred.transpose());
  if (gram.trace() < MINIMUM_VARIANCE) return onePoint;

  // The eigenvalues come in ascending order.
  const eigen = new EigenvalueDecomposition(gram, { assumeSymmetric: true });
  const [x, y, z] = [1, 2, 3].map((place) => {
    const column = vectors.length - place;
    if (column < 0) return vectors.map(() => 0);
    const axis = eigen.eigenvectorMatrix.getColumn(column);
    // An axis's sign is arbitrary. Tying it to the first word keeps the view steadier while typing.
    const length = Math.sqrt(Math.max(0, eigen.realEigenvalues[column])) * (axis[0] < 0 ? -1 : 1);
    return axis.map((value) => value * length);
  });

  const radii = vectors.map((_, at) => Math.hypot(x[at], y[at], z[at]));
  const radius = Math.max(...radii);
  return {
    positions: vectors.map((_, at) => [x[at] / radius, y[at] / radius, z[at] / radius]),
    keptVariance: radii.reduce((sum, length) => sum + length ** 2, 0) / gram.trace(),
  };
}
