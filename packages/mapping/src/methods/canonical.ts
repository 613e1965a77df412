import { type Matrix, multiply, transpose } from "@clsts/kernels";
import { scaleColumns, singularSystem, symmetricEigensystem } from "../decompositions.js";
import type { LinearMaps } from "./linear-maps.js";
import type { PairMoments } from "./moments.js";

interface CanonicalOptions {
  /** Added to each side's variances before whitening, so that few pairs still give a fit. */
  readonly penalty: number;
  /** How many of the best-correlated directions are kept. By default all. */
  readonly dimensions?: number;
}

/**
 * Canonical correlation analysis, with each direction weighted by its correlation on both sides.
 * Directions that do not carry over between the languages then hardly count in a cosine.
 */
export function fitCca(moments: PairMoments, options: CanonicalOptions): Required<LinearMaps> {
  const { source, target, correlations } = canonicalAnalysis(moments, options);
  return {
    source: scaleColumns(source, correlations),
    target: scaleColumns(target, correlations),
  };
}

/**
 * The steps of Artetxe, Labaka and Agirre (2018): whiten, rotate, re-weight each side by the root
 * of the correlations, and de-whiten. Both sides get the target's covariance back, which translates
 * better into the target than giving each its own.
 */
export function fitVecMap(moments: PairMoments, options: CanonicalOptions): Required<LinearMaps> {
  const { source, target, correlations, dewhitening } = canonicalAnalysis(moments, options);
  const weights = correlations.map(Math.sqrt);
  return {
    source: multiply(scaleColumns(source, weights), dewhitening),
    target: multiply(scaleColumns(target, weights), dewhitening),
  };
}

/** `source` and `target` whiten their side, and rotate it onto the canonical directions. */
function canonicalAnalysis(moments: PairMoments, { penalty, dimensions }: CanonicalOptions) {
  const source = principalAxes(moments.source, penalty);
  const target = principalAxes(moments.target, penalty);
  const whitened = multiply(transpose(source.whitening), multiply(moments.cross, target.whitening));
  const { left, values, right } = singularSystem(whitened, dimensions);
  return {
    source: multiply(source.whitening, left),
    target: multiply(target.whitening, right),
    correlations: values,
    dewhitening: multiply(scaleColumns(transpose(right), target.deviations), right),
  };
}

function principalAxes(secondMoment: Matrix, penalty: number) {
  const { values, vectors } = symmetricEigensystem(secondMoment);
  const deviations = values.map((variance) => Math.sqrt(Math.max(variance, 0) + penalty));
  const inverses = deviations.map((deviation) => (deviation > 0 ? 1 / deviation : 0));
  return { deviations, whitening: scaleColumns(vectors, inverses) };
}
