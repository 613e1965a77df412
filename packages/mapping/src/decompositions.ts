import { createMatrix, type Matrix } from "@clsts/kernels";
import {
  CholeskyDecomposition,
  Matrix as DenseMatrix,
  EigenvalueDecomposition,
  SingularValueDecomposition,
} from "ml-matrix";

interface Eigensystem {
  /** Largest first. */
  readonly values: readonly number[];
  /** One unit eigenvector a column. */
  readonly vectors: Matrix;
}

/** The `count` largest eigenvalues of a symmetric matrix, with their eigenvectors. */
export function symmetricEigensystem(matrix: Matrix, count = matrix.rows): Eigensystem {
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(symmetrize(matrix), {
    assumeSymmetric: true,
  });
  const order = [...realEigenvalues.keys()]
    .sort((a, b) => realEigenvalues[b] - realEigenvalues[a])
    .slice(0, count);
  return {
    values: order.map((index) => realEigenvalues[index]),
    vectors: fromDense(eigenvectorMatrix.subMatrixColumn(order)),
  };
}

/** The thin decomposition left · diag(values) · rightᵀ, cut to the `count` largest values. */
export function singularSystem(
  matrix: Matrix,
  count = Infinity,
): { left: Matrix; values: number[]; right: Matrix } {
  const svd = new SingularValueDecomposition(toDense(matrix), { autoTranspose: true });
  const kept = [...Array(Math.min(matrix.rows, matrix.columns, count)).keys()];
  return {
    left: fromDense(svd.leftSingularVectors.subMatrixColumn(kept)),
    values: svd.diagonal.slice(0, kept.length),
    right: fromDense(svd.rightSingularVectors.subMatrixColumn(kept)),
  };
}

/** Solves (a + shift·I)·x = b for a symmetric `a`; undefined unless that is positive definite. */
export function solveShifted(a: Matrix, b: Matrix, shift: number): Matrix | undefined {
  const shifted = symmetrize(a).add(DenseMatrix.eye(a.rows, a.rows, shift));
  const cholesky = new CholeskyDecomposition(shifted);
  return cholesky.isPositiveDefinite() ? fromDense(cholesky.solve(toDense(b))) : undefined;
}

/** matrix · diag(factors) */
export function scaleColumns(matrix: Matrix, factors: readonly number[]): Matrix {
  return fromDense(toDense(matrix).mulRowVector([...factors]));
}

/** Rounding leaves products slightly asymmetric, and the Cholesky factorisation refuses those. */
function symmetrize(matrix: Matrix): DenseMatrix {
  const dense = toDense(matrix);
  return dense.add(dense.transpose()).div(2);
}

function toDense({ rows, columns, data }: Matrix): DenseMatrix {
  return DenseMatrix.from1DArray(rows, columns, data);
}

function fromDense(dense: DenseMatrix): Matrix {
  const matrix = createMatrix(dense.rows, dense.columns);
  matrix.data.set(dense.to1DArray());
  return matrix;
}
