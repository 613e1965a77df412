// For the other clsts packages of the same version. Any release may change it.
export { knownWords } from "./encoder.js";
export { guardScorer } from "./guard.js";
export { MOST_WORDS } from "./similarities.js";
export { trigramSimilarity, trigramsOf } from "./spelling.js";
export { WordPairer } from "./word-pairer.js";
