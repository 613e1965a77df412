import { escapeTerminal } from "@clsts/formats";
import type { Report } from "../results.js";
import { countingMissing } from "./count-missing.js";
import { detailsOf, titleOf } from "./excerpt.js";
import type { FormatOptions, Formatter } from "./formatter.js";
import { COUNTS, type LanguageSummary } from "./summary.js";

/** Findings for a person to read, and a table of the languages if there are several. */
export function textFormatter(options: FormatOptions): Formatter {
  const findings = countingMissing((report) => asLines(linesOf(report)), options);
  return {
    add: findings.add,
    end(summary) {
      const hasFindings = summary.some((row) => row.missing + row.errors + row.warnings > 0);
      const table = hasFindings && summary.length > 1 ? ["", ...tableOf(summary)] : [];
      return findings.end(summary) + asLines(table);
    },
  };
}

function linesOf(report: Report): string[] {
  const { file, line, severity, reason } = report;
  const place = line === null ? file : `${file}:${line}`;
  return [
    `${place}: ${severity === "warning" ? "warning: " : ""}${titleOf(report)}: ${reason}`,
    ...detailsOf(report).map((detail) => `  ${detail}`),
  ];
}

function tableOf(summary: readonly LanguageSummary[]): string[] {
  const width = Math.max("language".length, ...summary.map(({ language }) => language.length));
  const row = (name: string, cells: readonly string[]) =>
    name.padEnd(width) + cells.map((cell) => cell.padStart(10)).join("");
  return [
    row("language", COUNTS),
    ...summary.map((each) => {
      const counts = COUNTS.map((count) => each[count].toLocaleString("en"));
      const isPackless = !each.hasMeaning && each.entries > 0;
      return row(each.language, counts) + (isPackless ? "  meaning not checked" : "");
    }),
  ];
}

function asLines(lines: string[]): string {
  return lines.map((line) => `${escapeTerminal(line)}\n`).join("");
}
