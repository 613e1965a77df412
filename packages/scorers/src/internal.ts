// For the other clsts packages of the same version. Any release may change it.
export { knownWords } from "./encoder.js";
export { guardScorer } from "./guard.js";
export { guardEncoder } from "./guard-encoder.js";
export { exceededLimit, isTooLongError, MAXIMUM_WORDS, scoreUnlessTooLong } from "./limits.js";
export { trigramSimilarity, trigramsOf } from "./spelling.js";
export { WordPairer } from "./word-pairer.js";
