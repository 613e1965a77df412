import type { Report } from "../results.js";
import { excerpt } from "./excerpt.js";
import type { FormatOptions, Formatter } from "./formatter.js";
import { isAbsent } from "./summary.js";

const MOST_NAMED = 3;
const LONGEST_NAME = 40;

/**
 * Writes each finding as it comes, but the missing translations last, as one finding for each file.
 * In most projects they would bury the rest.
 */
export function countingMissing(
  write: (report: Report) => string,
  { listMissing }: FormatOptions,
): Formatter {
  const byFile = new Map<string, { first: Report[]; count: number }>();
  function writeOrCount(report: Report): string {
    if (listMissing || !isAbsent(report)) return write(report);
    const key = [report.file, report.language, report.severity].join("\0");
    const missing = byFile.get(key) ?? { first: [], count: 0 };
    byFile.set(key, missing);
    if (missing.count++ < MOST_NAMED) missing.first.push(report);
    return "";
  }
  return {
    add: (reports) => reports.map(writeOrCount).join(""),
    end: () =>
      Array.from(byFile.values(), ({ first, count }) => write(asOne(first, count))).join(""),
  };
}

function asOne(first: Report[], count: number): Report {
  if (count === 1) return first[0];
  const { file, language, severity, problem } = first[0];
  const names = new Set(first.map(({ id, source }) => excerpt(id ?? source, [], LONGEST_NAME)));
  const list = [...names, ...(count > first.length ? ["…"] : [])].join(", ");
  const reason = `${count.toLocaleString("en")} entries have no translation (${list}).`;
  return {
    file,
    line: null,
    id: null,
    language,
    severity,
    problem,
    reason,
    source: "",
    target: null,
  };
}
