export { fetchCondaPackage } from "./fetch.js";
export { readWordfreq } from "./words/wordfreq.js";
