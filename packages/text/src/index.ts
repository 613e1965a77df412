export type { LeftOut } from "./clean-memory.js";
export { codePointOffsets } from "./code-point-offsets.js";
export {
  type Detection,
  type DetectionOptions,
  detectLanguage,
} from "./detection/detect-language.js";
export type { LanguageCounts } from "./detection/prior.js";
export { fold } from "./fold.js";
export { foldLoosely } from "./fold-loosely.js";
export { type CatalogueEntry, catalogue } from "./languages/catalogue.js";
export { createCutter, type FoldedToken } from "./rules/cutter.js";
export { foldWith } from "./rules/fold-with.js";
export type { TextRules } from "./rules/rules.js";
export { rulesFor } from "./rules/rules-for.js";
export { type SentenceOptions, splitSentences } from "./sentences/split-sentences.js";
export { type Token, tokenize } from "./tokenize.js";
