import type { CheckedFile, ProjectCheck, Report } from "../results.js";

export interface LanguageSummary {
  language: string;
  entries: number;
  /** Entries with no translation. They are not among the errors and warnings. */
  missing: number;
  errors: number;
  warnings: number;
  /** Whether meaning was judged, which takes a pack. */
  hasMeaning: boolean;
}

/** Counts by language as a check goes on. */
export class Summary {
  readonly #byLanguage = new Map<string, LanguageSummary>();

  add(files: readonly CheckedFile[], reports: readonly Report[]): void {
    for (const { language, entries, hasMeaning } of files) {
      const row = this.#row(language);
      row.entries += entries;
      row.hasMeaning ||= hasMeaning;
    }
    for (const report of reports) {
      this.#row(report.language)[isAbsent(report) ? "missing" : (`${report.severity}s` as const)]++;
    }
  }

  get languages(): LanguageSummary[] {
    return [...this.#byLanguage.values()].sort((a, b) => (a.language < b.language ? -1 : 1));
  }

  #row(language: string): LanguageSummary {
    const empty = { language, entries: 0, missing: 0, errors: 0, warnings: 0, hasMeaning: false };
    const row = this.#byLanguage.get(language) ?? empty;
    this.#byLanguage.set(language, row);
    return row;
  }
}

/** The counts of each language, in the order of their tags. */
export function summarizeCheck(check: Pick<ProjectCheck, "files" | "reports">): LanguageSummary[] {
  const summary = new Summary();
  summary.add(check.files, check.reports);
  return summary.languages;
}

/** A message that has a translation but lacks a branch is a fault to show, not work to count. */
export function isAbsent({ problem, target }: Report): boolean {
  return problem === "missing" && !target?.trim();
}

export const COUNTS = ["entries", "missing", "errors", "warnings"] as const;

export function totalOf(summary: readonly LanguageSummary[], count: (typeof COUNTS)[number]) {
  return summary.reduce((sum, row) => sum + row[count], 0);
}
