export { encodeTokenized } from "./words/encode-tokenized.js";
export { linkWords, type WordLink } from "./words/link-words.js";
