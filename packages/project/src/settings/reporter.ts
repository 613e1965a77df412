import { type Finding, severityOf } from "@clsts/check";
import type { FileEntry } from "../reading/pairing.js";
import type { Report } from "../results.js";
import type { Configuration } from "./configuration.js";

/** Gives the report of a finding, or nothing if the user does not want it. */
export type Reporter = (finding: Finding<FileEntry>) => Report | undefined;

export interface Policy {
  configuration: Configuration;
  skip?: readonly string[];
  isIgnored?: (report: Report) => boolean;
}

/** For one language of one file. */
export function reporterFor(
  file: string,
  language: string,
  { configuration, skip, isIgnored }: Policy,
): Reporter {
  const levels = configuration.levelsFor(file, language);
  return (finding) => {
    const { entry, problem, score, secondOpinion, differences, belongsTo } = finding;
    const level = levels[problem];
    if (level === "off" || skip?.includes(problem)) return undefined;
    const { line = null, id = null, context, fuzzy, source, target = null } = entry;
    const hint = belongsTo?.line === undefined ? "" : ` See line ${belongsTo.line}.`;
    const report: Report = {
      file,
      line,
      id,
      context,
      fuzzy,
      language,
      severity: level ?? severityOf(finding),
      problem,
      score,
      secondOpinion,
      reason: finding.reason + hint,
      source,
      target,
      differences,
    };
    return isIgnored?.(report) ? undefined : report;
  };
}
