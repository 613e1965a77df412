export type { SelfLearningStart } from "./bootstrap/seeds.js";
export { type SelfLearned, type SelfLearnOptions, selfLearn } from "./bootstrap/self-learn.js";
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
export type { MappingMethod } from "./methods/methods.js";
export type { WordPair } from "./pairs.js";
export { type RefitOptions, type Refitted, refitPack } from "./refit.js";
export {
  evaluateTranslation,
  type RetrievalOptions,
  type Translation,
  type TranslationAccuracy,
  translateWords,
} from "./translation.js";
