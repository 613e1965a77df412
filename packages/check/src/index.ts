export { type CheckOptions, checkEntries } from "./check.js";
export { type Entry, type Finding, PROBLEMS, type Problem } from "./entry.js";
export { type KeyedEntry, type KeyedText, pairByKey } from "./pair-by-key.js";
