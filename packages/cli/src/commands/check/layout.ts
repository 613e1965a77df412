import type { Finding, Problem } from "@clsts/check";
import type { SecondOpinion } from "@clsts/scorers";
import type { Layout } from "../../output/print.js";
import { describeOpinion } from "../../output/second-opinion.js";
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
  secondOpinion?: SecondOpinion;
  reason: string;
  source: string;
  target: string | null;
}

const LONGEST_EXCERPT = 200;

export function toReport(file: string, finding: Finding<FileEntry>): Report {
  const { entry, problem, score, secondOpinion, belongsTo } = finding;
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
    secondOpinion,
    reason: finding.reason + hint,
    source,
    target,
  };
}

export const layout: Layout<Report> = {
  text: ({ file, line, id, context, fuzzy, problem, reason, source, target, secondOpinion }) => [
    `${file}${line === null ? "" : `:${line}`}: ${problem}${id === null || id === source ? "" : ` [${id}]`}: ${reason}`,
    ...(context ? [`  context: ${excerpt(context)}`] : []),
    `  source: ${excerpt(source)}`,
    ...(target ? [`  target${fuzzy ? " (fuzzy)" : ""}: ${excerpt(target)}`] : []),
    ...describeOpinion(secondOpinion),
  ],
  columns: ["file", "line", "id", "problem", "score", "reason", "source", "target"],
  rows: ({ file, line, id, problem, score, reason, source, target }) => [
    [file, line, id, problem, score, reason, source, target],
  ],
  record: (report) => report,
};

function excerpt(text: string): string {
  const characters = [...text.replace(/\s+/g, " ")];
  const ellipsis = characters.length > LONGEST_EXCERPT ? "…" : "";
  return characters.slice(0, LONGEST_EXCERPT).join("") + ellipsis;
}
