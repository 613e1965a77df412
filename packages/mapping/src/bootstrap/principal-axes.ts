import { type Matrix, multiplyTransposed, transpose } from "@clsts/kernels";
import { type Eigensystem, symmetricEigensystem } from "../decompositions.js";

/** The directions in which centred vectors vary most, with their sums of squares along each. */
export function principalAxes(vectors: Matrix, count = vectors.columns): Eigensystem {
  const columns = transpose(vectors);
  return symmetricEigensystem(multiplyTransposed(columns, columns), count);
}
