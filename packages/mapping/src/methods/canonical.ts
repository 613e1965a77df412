import { type Matrix, multiply, transpose } from "@clsts/kernels";
import { scaleColumns, singularSystem, symmetricEigensystem } from "../decompositions.js";
import type { PairMoments } from "../moments.js";
import type { LinearMaps } from "./linear-maps.js";

export interface CanonicalOptions {
  /** Added to each side's variances before whitening, so that few pairs still give a fit. */
  readonly penalty: number;
  /** How many of the best-correlated directions are kept. By default all. */
  readonly dimensions?: number;
}

/** One side's way to its canonical variates. */
interface CanonicalSide {
  /** Whitens, then rotates onto the canonical directions. */
  readonly toVariates: Matrix;
  /** Gives the variates back the covariance that this side had before whitening. */
  readonly dewhitening: Matrix;
}

/**
 * Canonical correlation analysis, with each direction weighted by its correlation on both sides.
 * Directions that do not carry over between the languages then hardly count in a cosine.
 */
export function fitCca(moments: PairMoments, options: CanonicalOptions): Required<LinearMaps> {
  const { source, target, correlations } = canonicalAnalysis(moments, options);
  return {
    source: scaleColumns(source.toVariates, correlations),
    target: scaleColumns(target.toVariates, correlations),
  };
}

/**
 * The steps of Artetxe, Labaka and Agirre (2018): whiten, rotate, re-weight each side by the root
 * of the correlations, and de-whiten each side by its own covariance.
 */
export function fitVecMap(moments: PairMoments, options: CanonicalOptions): Required<LinearMaps> {
  const { source, target, correlations } = canonicalAnalysis(moments, options);
  const weights = correlations.map(Math.sqrt);
  const steps = ({ toVariates, dewhitening }: CanonicalSide) =>
    multiply(scaleColumns(toVariates, weights), dewhitening);
  return { source: steps(source), target: steps(target) };
}

function canonicalAnalysis(moments: PairMoments, { penalty, dimensions }: CanonicalOptions) {
  const source = principalAxes(moments.source, penalty);
  const target = principalAxes(moments.target, penalty);
  const whitened = multiply(transpose(source.whitening), multiply(moments.cross, target.whitening));
  const { left, values, right } = singularSystem(whitened, dimensions);
  return {
    source: canonicalSide(source, left),
    target: canonicalSide(target, right),
    correlations: values,
  };
}

function principalAxes(secondMoment: Matrix, penalty: number) {
  const { values, vectors } = symmetricEigensystem(secondMoment);
  const deviations = values.map((variance) => Math.sqrt(Math.max(variance, 0) + penalty));
  const inverses = deviations.map((deviation) => (deviation > 0 ? 1 / deviation : 0));
  return { deviations, whitening: scaleColumns(vectors, inverses) };
}

function canonicalSide(axes: ReturnType<typeof principalAxes>, rotation: Matrix): CanonicalSide {
  return {
    toVariates: multiply(axes.whitening, rotation),
    dewhitening: multiply(scaleColumns(transpose(rotation), axes.deviations), rotation),
  };
}
