export { checkProject } from "./check-project.js";
export type { Kind } from "./discovery/kinds.js";
export type { ProjectOptions } from "./options.js";
export { type CheckFormat, formatCheck } from "./reports/format-check.js";
export type { FormatOptions } from "./reports/formatter.js";
export { type LanguageSummary, summarizeCheck } from "./reports/summary.js";
export type {
  Catalogue,
  Checked,
  CheckedFile,
  LanguageFile,
  LeftOut,
  ProjectCheck,
  Report,
  TranslationFile,
} from "./results.js";
