// One page for a reviewer, which loads nothing. Its findings are plain HTML, and a script only filters them.
import { createHash } from "node:crypto";
import { RULES } from "@clsts/check";
import { directionOf, escapeXml } from "@clsts/formats/internal";
import type { Report } from "../results.js";
import { cutAtMarks, marksOf } from "./excerpt.js";
import type { Formatter } from "./formatter.js";
import { SCRIPT, STYLE } from "./html-assets.js";
import { COUNTS, isAbsent, type LanguageSummary, totalOf } from "./summary.js";

/** What a reader could not otherwise see or trust: controls, zero-width spaces and overrides of direction. */
const INVISIBLE = /(?![\t\n\r])[\p{Cc}\u200b\ufeff\u202d\u202e]/gu;

export function htmlFormatter(): Formatter {
  const held: Report[] = [];
  return {
    add(reports) {
      for (const report of reports) held.push(report);
      return "";
    },
    end: (summary) => page(held, summary),
  };
}

function page(reports: Report[], summary: readonly LanguageSummary[]): string {
  const digest = createHash("sha256").update(SCRIPT).digest("base64");
  const totals = COUNTS.map((count) => `<b>${integer(totalOf(summary, count))}</b> ${count}`);
  const listed = reports
    .filter((report) => !isAbsent(report))
    .sort((a, b) => a.severity.localeCompare(b.severity));
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${digest}'">
<title>Translation check</title>
<style>${STYLE}</style>
</head>
<body>
<h1>Translation check</h1>
<p class="totals">${totals.join(" · ")}</p>
<details><summary>By language</summary>${table(summary)}</details>
<form>
${(["language", "problem", "severity"] as const).map((field) => filter(field, reports)).join("\n")}
<label>text <input name="text" type="search"></label>
<output></output>
</form>
<main>
${[...listed.map(finding), ...missingByFile(reports).map(missing)].join("\n") || "<p>No findings.</p>"}
</main>
<button hidden>Show more</button>
<script>${SCRIPT}</script>
</body>
</html>
`;
}

function table(summary: readonly LanguageSummary[]): string {
  const head = ["language", ...COUNTS, "meaning"].map((name) => `<th>${name}</th>`);
  const rows = summary.map((row) => {
    const cells = [
      ...COUNTS.map((count) => integer(row[count])),
      row.hasMeaning ? "checked" : "no pack",
    ];
    return `<tr><th>${html(row.language)}</th>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`;
  });
  return `<table><tr>${head.join("")}</tr>${rows.join("\n")}</table>`;
}

function filter(field: "language" | "problem" | "severity", reports: Report[]): string {
  const counts = new Map<string, number>();
  for (const report of reports) counts.set(report[field], (counts.get(report[field]) ?? 0) + 1);
  const options = [...counts]
    .sort(([a], [b]) => a.localeCompare(b, "en"))
    .map(
      ([value, count]) =>
        `<option value="${html(value)}">${html(value)} (${integer(count)})</option>`,
    );
  return `<label>${field} <select name="${field}"><option value="">all</option>${options.join("")}</select></label>`;
}

function finding(report: Report): string {
  const { id, context, fuzzy, source, target, reason, line } = report;
  const labels = [id === source ? undefined : id, context, fuzzy && "fuzzy"].filter(Boolean);
  const texts =
    source || target ? `<div>${text(report, "source")}${text(report, "target")}</div>` : "";
  const place = [line === null ? report.file : `${report.file}:${line}`, ...labels].join(" · ");
  return article(report, 1, place, `<p>${html(reason)}</p>${texts}`);
}

function missingByFile(reports: Report[]): Report[][] {
  const groups = new Map<string, Report[]>();
  for (const report of reports.filter(isAbsent)) {
    const key = [report.file, report.language, report.severity].join("\0");
    const group = groups.get(key) ?? [];
    group.push(report);
    groups.set(key, group);
  }
  return [...groups.values()];
}

function missing(group: Report[]): string {
  const items = group.map(({ id, source }) => {
    const key = id === null || id === source ? "" : `<code>${html(id)}</code> `;
    return `<li>${key}<bdi>${html(source)}</bdi></li>`;
  });
  const count = `${integer(group.length)} with no translation`;
  const list = `<details><summary>${count}</summary><ul>${items.join("")}</ul></details>`;
  return article(group[0], group.length, group[0].file, list);
}

function article(report: Report, count: number, place: string, body: string): string {
  const { language, problem, severity } = report;
  const data = `data-language="${html(language)}" data-problem="${problem}" data-severity="${severity}" data-count="${count}"`;
  const name = `<b title="${html(RULES[problem].description)}">${severity}: ${problem}</b>`;
  return `<article ${data}><header>${name} <code>${html(place)}</code></header>${body}</article>`;
}

function text(report: Report, side: "source" | "target"): string {
  const whole = report[side] ?? "";
  const language = side === "target" ? report.language.replaceAll("_", "-") : "";
  const spaces =
    report.problem === "whitespace"
      ? Array.from(whole.matchAll(/^\s+|\s{2,}|\s$/g), ({ 0: run, index }) => ({
          start: index,
          end: index + run.length,
        }))
      : [];
  const pieces = cutAtMarks(whole, [...marksOf(report, side), ...spaces]).map((piece, at) =>
    at % 2 ? `<mark>${html(piece.replaceAll("\n", "↵\n"))}</mark>` : html(piece),
  );
  return `<p lang="${html(language)}" dir="${directionOf(whole, language)}">${pieces.join("")}</p>`;
}

/** With references for line feeds and `#`, so that a page in a CI log holds no command. */
function html(content: string): string {
  const spelled = content.replace(INVISIBLE, (character) => {
    return `‹U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}›`;
  });
  return escapeXml(spelled).replace(/\n|#(?=#)/g, (character) => `&#${character.charCodeAt(0)};`);
}

function integer(value: number): string {
  return value.toLocaleString("en");
}
