import type { Report } from "../results.js";
import type { LanguageSummary } from "./summary.js";

/** Writes one output a piece at a time, so that findings need not be held. */
export interface Formatter {
  /** Takes the next findings, and gives what can be written so far. */
  add(reports: readonly Report[]): string;
  end(summary: readonly LanguageSummary[]): string;
}

export interface FormatOptions {
  /** In `text` and `github`, lists each missing translation in place of a count for its file. */
  listMissing?: boolean;
  /** What the paths of `sarif` and `github` start from. By default, each file's git repository, or else the working directory. */
  root?: string;
}
