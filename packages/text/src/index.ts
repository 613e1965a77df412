export { codePointOffsets } from "./code-point-offsets.js";
export { type Detection, type DetectionOptions, detectLanguage } from "./detect-language.js";
export { fold } from "./fold.js";
export { foldLoosely } from "./fold-loosely.js";
export { type SentenceOptions, splitSentences } from "./sentences/split-sentences.js";
export { type Token, tokenize } from "./tokenize.js";
