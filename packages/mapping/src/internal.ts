// For the other clsts packages of the same version. Any release may change it.
export { SELF_LEARNING_STARTS } from "./bootstrap/seeds.js";
export { type CslsOptions, mutualNeighbors } from "./csls.js";
export { vectorMapper } from "./mapping.js";
export { MAPPING_METHODS } from "./methods/methods.js";
export { type PairMoments, pairMoments } from "./moments.js";
export { balancePairs, identicalWordPairs, type PairedSpaces } from "./pairs.js";
export { pullTowardTranslations, type RefinementOptions } from "./refinement.js";
export { fitRidge, type RidgeOptions } from "./ridge.js";
export { normalizeRows, project, selectRows, standardize } from "./rows.js";
export { learnSharedSpace, type SelfLearningOptions } from "./self-learning.js";
export {
  fitSharedSpace,
  type SeededLanguage,
  type SharedSpace,
  type SharedSpaceOptions,
} from "./shared-space.js";
export { frequentWords, RETRIEVALS } from "./translation.js";
export { fitWhitening } from "./whitening.js";
