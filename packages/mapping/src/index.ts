export { SELF_LEARNING_STARTS, type SelfLearningStart } from "./bootstrap/seeds.js";
export { type SelfLearned, type SelfLearnOptions, selfLearn } from "./bootstrap/self-learn.js";
export { type CslsOptions, mutualNeighbors } from "./csls.js";
export {
  type DictionaryEntry,
  type DictionaryMatch,
  matchDictionary,
  splitDictionary,
} from "./dictionary.js";
export type { Fingerprint } from "./fingerprint.js";
export { type FitMappingOptions, fitMapping } from "./fit-mapping.js";
export { type MappedPackOptions, writeMappedPack } from "./mapped-pack.js";
export {
  applyMapping,
  isFittedOn,
  type Mapping,
  mapVector,
  type Side,
  type Transform,
} from "./mapping.js";
export { parseMapping, writeMapping } from "./mapping-file.js";
export { MAPPING_METHODS, type MappingMethod } from "./methods/methods.js";
export { type PairMoments, pairMoments } from "./moments.js";
export { balancePairs, identicalWordPairs, type PairedSpaces, type WordPair } from "./pairs.js";
export { pullTowardTranslations, type RefinementOptions } from "./refinement.js";
export { type RefitOptions, type Refitted, refitPack } from "./refit.js";
export { fitRidge, type RidgeOptions } from "./ridge.js";
export { normalizeRows, project, selectRows, standardize } from "./rows.js";
export { learnSharedSpace, type SelfLearningOptions } from "./self-learning.js";
export {
  fitSharedSpace,
  type SeededLanguage,
  type SharedSpace,
  type SharedSpaceOptions,
} from "./shared-space.js";
export {
  evaluateTranslation,
  frequentWords,
  RETRIEVALS,
  type RetrievalOptions,
  type Translation,
  type TranslationAccuracy,
  translateWords,
} from "./translation.js";
export { fitWhitening } from "./whitening.js";
