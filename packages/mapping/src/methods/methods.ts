import type { Control } from "@clsts/kernels";
import type { PairedSpaces } from "../pairs.js";
import { fitAdam } from "./adam.js";
import { fitCca, fitVecMap } from "./canonical.js";
import type { LinearMaps } from "./linear-maps.js";
import { pairMoments } from "./moments.js";
import { fitProcrustes } from "./procrustes.js";
import { fitRcsls } from "./rcsls.js";
import { fitRidge } from "./ridge.js";

export const MAPPING_METHODS = [
  "cca",
  "vecmap",
  "procrustes",
  "least-squares",
  "adam",
  "rcsls",
] as const;

/** A way to fit a mapping. docs/how-it-works.md describes them. */
export type MappingMethod = (typeof MAPPING_METHODS)[number];

export interface MethodOptions extends Control {
  /** For `cca` and `vecmap`: how many of the best-correlated directions are kept. By default all. */
  readonly dimensions?: number;
  /** For `adam`. Default 1. */
  readonly seed?: number;
}

interface Method {
  /** Whether it fits on vectors that were normalised, centred and normalised again. */
  readonly standardizes: boolean;
  fit(spaces: PairedSpaces, options: MethodOptions): LinearMaps;
}

/** Just enough, as a share of the mean variance, to solve for pairs that do not span the space. */
const JITTER = 1e-4;

export const METHODS: Record<MappingMethod, Method> = {
  cca: {
    standardizes: true,
    fit: (spaces, { dimensions }) =>
      fitCca(pairMoments(spaces), { dimensions, penalty: penaltyFor(spaces) }),
  },
  vecmap: {
    standardizes: true,
    fit: (spaces, { dimensions }) =>
      fitVecMap(pairMoments(spaces), { dimensions, penalty: penaltyFor(spaces) }),
  },
  procrustes: {
    standardizes: true,
    fit: (spaces) => ({ source: fitProcrustes(pairMoments(spaces)) }),
  },
  "least-squares": { standardizes: false, fit: (spaces) => ({ source: fitLeastSquares(spaces) }) },
  adam: { standardizes: false, fit: (spaces, options) => ({ source: fitAdam(spaces, options) }) },
  rcsls: { standardizes: true, fit: (spaces, options) => ({ source: fitRcsls(spaces, options) }) },
};

/** A prior of fixed strength for unit vectors, which the pairs outweigh as they grow in number. */
export function penaltyFor({ pairs }: PairedSpaces): number {
  return 0.5 / pairs.length;
}

function fitLeastSquares(spaces: PairedSpaces) {
  const moments = pairMoments(spaces);
  const { rows, data } = moments.source;
  let trace = 0;
  for (let row = 0; row < rows; row++) trace += data[row * rows + row];
  return fitRidge(moments, (JITTER * trace) / rows);
}
