import { type Matrix, multiply, transpose } from "@clsts/kernels";
import { scaleColumns, symmetricEigensystem } from "./decompositions.js";
import { inputError } from "./errors.js";
import { averageMatrices, pairMoments } from "./moments.js";
import type { WordPair } from "./pairs.js";
import { fitRidge, type RidgeOptions } from "./ridge.js";
import { fitWhitening } from "./whitening.js";

export interface SeededLanguage {
  /** Standardised vectors, frequent words first. */
  readonly vectors: Matrix;
  /** From rows of `vectors` to rows of the pivot. */
  readonly pairs: readonly WordPair[];
}

export interface SharedSpaceOptions extends RidgeOptions {
  /** Default 128. At most the pivot's dimensions. */
  readonly dimensions?: number;
}

/** For each language, the map that `project` takes to carry its vectors into the space. */
export interface SharedSpace {
  readonly pivot: Matrix;
  readonly languages: readonly Matrix[];
}

/**
 * Fits one space for a pivot language and any number of others. Each is regressed onto the
 * whitened pivot, and the space keeps the directions that they predict best. With one language
 * this is canonical correlation analysis, each direction weighted by its correlation.
 */
export function fitSharedSpace(
  pivot: Matrix,
  languages: readonly SeededLanguage[],
  { dimensions = 128, penalty }: SharedSpaceOptions = {},
): SharedSpace {
  checkShape(pivot, languages, dimensions);
  const moments = languages.map(({ vectors, pairs }) =>
    pairMoments({ source: vectors, target: pivot, pairs }),
  );
  const whitening = fitWhitening(averageMatrices(moments.map(({ target }) => target)));
  const regressions = moments.map((moment) => multiply(fitRidge(moment, { penalty }), whitening));
  const predicted = regressions.map((map, index) =>
    multiply(transpose(map), multiply(moments[index].source, map)),
  );
  const { values, vectors: axes } = symmetricEigensystem(averageMatrices(predicted), dimensions);
  // Regression has already shrunk each prediction by its correlation; the pivot is shrunk to match.
  const correlations = values.map((variance) => Math.sqrt(Math.max(variance, 0)));
  return {
    pivot: scaleColumns(multiply(whitening, axes), correlations),
    languages: regressions.map((map) => multiply(map, axes)),
  };
}

function checkShape(pivot: Matrix, languages: readonly SeededLanguage[], dimensions: number): void {
  if (languages.length === 0) {
    throw inputError(
      "CLSTS_TOO_FEW_PAIRS",
      "A shared space needs word pairs. Give at least one language besides the pivot.",
    );
  }
  if (!Number.isInteger(dimensions) || dimensions < 1 || dimensions > pivot.columns) {
    throw inputError(
      "CLSTS_DIMENSION_MISMATCH",
      `The shared space cannot have ${dimensions} dimensions. Set dimensions to a whole number from 1 to the pivot's ${pivot.columns}.`,
    );
  }
}
