export { type CheckOptions, checkEntries } from "./check.js";
export type { Entry, Finding } from "./entry.js";
export { type KeyedEntry, type KeyedText, pairByKey } from "./pair-by-key.js";
export { PROBLEMS, type Problem, RULES, type Severity } from "./problems.js";
export { Siblings } from "./siblings.js";
