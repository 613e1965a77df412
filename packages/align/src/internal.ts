// For the other clsts packages of the same version. Any release may change it.
export { encodeTokenized } from "./words/encode-tokenized.js";
