export {
  type DictionaryEntry,
  type DictionaryMatch,
  matchDictionary,
  splitDictionary,
} from "./dictionary.js";
export type { Fingerprint } from "./fingerprint.js";
export { type FitMappingOptions, fitMapping } from "./fit-mapping.js";
export {
  applyMapping,
  isFittedOn,
  type Mapping,
  type MappingSide,
  mapVector,
  type Transform,
} from "./mapping.js";
export { parseMapping, writeMapping } from "./mapping-file.js";
export type { MappingMethod } from "./methods/methods.js";
export { type MappedPackOptions, writeMappedPack } from "./packs/mapped-pack.js";
export { type RefitPackOptions, type RefittedPack, refitPack } from "./packs/refit-pack.js";
export type { WordPair } from "./pairs.js";
export type { SelfLearningStart } from "./self-learning/seeds.js";
export { type SelfLearned, type SelfLearnOptions, selfLearn } from "./self-learning/self-learn.js";
export {
  type Retrieval,
  type RetrievalOptions,
  type TranslateOptions,
  type Translation,
  translateWords,
} from "./translation.js";
export { evaluateTranslation, type TranslationAccuracy } from "./translation-accuracy.js";
