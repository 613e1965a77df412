export { type CatalogueEntry, catalogue, type LanguageCounts } from "@clsts/text";
export { chooseDocumentEncoders, type LanguageDocument } from "./choose-document-encoders.js";
export { chooseEncoder, chooseEncoders, type LanguageOptions } from "./choose-encoders.js";
export {
  type ComparePairsOptions,
  comparePairs,
  FIRST_BATCH,
  type PairComparison,
} from "./compare-pairs.js";
export { countLanguages, type DetectOptions, detectLanguages, readingsOf } from "./detect.js";
export { encoderOf, type Language } from "./encoder-of.js";
export {
  DEFAULT_HELD_OUT,
  type HeldOut,
  type LearnedLanguage,
  type LearnOptions,
  learnLanguage,
} from "./learn-language.js";
export { onceForEach } from "./once-for-each.js";
export { openReader, type ReaderOptions } from "./open-reader.js";
export {
  choosePairEncoder,
  languagesOf,
  type PairEncoder,
  type PairReadings,
} from "./pair-encoder.js";
export type { PackOptions, PackSource, Packs } from "./shelf.js";
export { hasPack, shippedLanguages, shippedPackUrl } from "./shipped.js";
export type { ReadingOptions, Side } from "./side-reader.js";
