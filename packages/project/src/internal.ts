// For the other clsts packages of the same version. Any release may change it.

export { Survey } from "./discovery/survey.js";
export { openCorpusCheck } from "./node/threads.js";
export { type OpenCheck, openCheck } from "./open-check.js";
export type { CleanCopy } from "./options.js";
export type { Part, Tags } from "./reading/pairing.js";
export { FORMATTERS } from "./reports/format-check.js";
export type { Formatter } from "./reports/formatter.js";
export { Summary, totalOf } from "./reports/summary.js";
