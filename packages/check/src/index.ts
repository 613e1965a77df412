export { type CheckOptions, checkEntries } from "./check.js";
export type { Entry, Finding, RatedFinding } from "./entry.js";
export { Siblings } from "./meaning/siblings.js";
export {
  type KeyedEntry,
  type KeyedText,
  obsoleteKeys,
  type PairingOptions,
  pairByKey,
} from "./pair-by-key.js";
export { PROBLEMS, type Problem, RULES, type Severity, severityOf } from "./problems.js";
export type { SyntaxName } from "./syntax/syntaxes.js";
