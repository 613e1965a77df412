import type { Finding, Problem } from "@clsts/check";
import { decimal } from "../../output/figures.js";
import type { Layout } from "../../output/print.js";
import type { FileEntry } from "./catalogues.js";

/** A finding as it is printed. */
export interface Report {
  file: string;
  line: number | null;
  id: string | null;
  context?: string;
  fuzzy?: boolean;
  problem: Problem;
  score?: number;
  reason: string;
  source: string;
  target: string | null;
}

const LONGEST_EXCERPT = 200;

export function toReport(file: string, finding: Finding<FileEntry>): Report {
  const { entry, problem, score, belongsTo } = finding;
  const { line = null, id = null, context, fuzzy, source, target = null } = entry;
  const hint = belongsTo?.line === undefined ? "" : ` See line ${belongsTo.line}.`;
  return {
    file,
    line,
    id,
    context,
    fuzzy,
    problem,
    score,
    reason: finding.reason + hint,
    source,
    target,
  };
}

export const layout: Layout<Report> = {
  text: ({ file, line, id, context, fuzzy, problem, reason, source, target }) => [
    `${file}${line === null ? "" : `:${line}`}: ${problem}${id === null || id === source ? "" : ` [${id}]`}: ${reason}`,
    ...(context ? [`  context: ${excerpt(context)}`] : []),
    `  source: ${excerpt(source)}`,
    ...(target ? [`  target${fuzzy ? " (fuzzy)" : ""}: ${excerpt(target)}`] : []),
  ],
  columns: ["file", "line", "id", "problem", "score", "reason", "source", "target"],
  rows: ({ file, line, id, problem, score, reason, source, target }) => [
    [file, line, id, problem, score, reason, source, target],
  ],
  record: (report) => report,
};

/** For a user who chose a scorer, and so wants to see its scores in the text too. */
export const scoredLayout: Layout<Report> = {
  ...layout,
  text: (report) => [
    ...layout.text(report),
    ...(report.score === undefined ? [] : [`  score: ${decimal(report.score)}`]),
  ],
};

function excerpt(text: string): string {
  const characters = [...text.replace(/\s+/g, " ")];
  const ellipsis = characters.length > LONGEST_EXCERPT ? "…" : "";
  return characters.slice(0, LONGEST_EXCERPT).join("") + ellipsis;
}
