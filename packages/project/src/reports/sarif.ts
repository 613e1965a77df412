// The Static Analysis Results Interchange Format 2.1.0 of OASIS, which code scanning reads.
import { createHash } from "node:crypto";
import { PROBLEMS, RULES } from "@clsts/check";
import { escapeJson } from "@clsts/formats/internal";
import type { Report } from "../results.js";
import { detailsOf } from "./excerpt.js";
import type { FormatOptions, Formatter } from "./formatter.js";
import { repositoryPaths } from "./repository-path.js";

const SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json";

/** One result a line. */
export function sarifFormatter({ root }: FormatOptions): Formatter {
  const pathOf = repositoryPaths(root);
  const occurrences = new Map<string, number>();
  let lastFile: string | undefined;

  /** It outlasts edits to the file's other lines, and to a translation that stays wrong. */
  function fingerprintOf(path: string, { language, id, context, problem, source }: Report): string {
    const identity = JSON.stringify([path, language, id, context, problem, source]);
    const hash = createHash("sha256").update(identity).digest("hex").slice(0, 32);
    const occurrence = (occurrences.get(hash) ?? 0) + 1;
    occurrences.set(hash, occurrence);
    return `${hash}:${occurrence}`;
  }

  function write(report: Report): string {
    const before = lastFile === undefined ? head() : ",";
    if (report.file !== lastFile) occurrences.clear();
    lastFile = report.file;
    const path = pathOf(report.file);
    return `${before}\n${escapeJson(resultOf(report, path, fingerprintOf(path, report)))}`;
  }

  return {
    add: (reports) => reports.map(write).join(""),
    end: () => `${lastFile === undefined ? head() : ""}\n]}]}\n`,
  };
}

function head(): string {
  const rules = PROBLEMS.map((id) => ({
    id,
    shortDescription: { text: RULES[id].description },
    defaultConfiguration: { level: RULES[id].severity },
  }));
  const tool = JSON.stringify({ driver: { name: "clsts", rules } });
  return `{"$schema":"${SCHEMA}","version":"2.1.0","runs":[{"tool":${tool},"results":[`;
}

function resultOf(report: Report, path: string, fingerprint: string) {
  const { problem, severity, reason, line, id, language, source, target, differences } = report;
  const uri = path.split("/").map(encodeURIComponent).join("/");
  return {
    ruleId: problem,
    ruleIndex: PROBLEMS.indexOf(problem),
    level: severity,
    message: { text: literal([reason, ...detailsOf(report)].join("\n")) },
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri, uriBaseId: "%SRCROOT%" },
          // GitHub shows no result that lacks a line.
          region: { startLine: line ?? 1 },
        },
        logicalLocations: id === null ? undefined : [{ name: id, kind: "resource" }],
      },
    ],
    partialFingerprints: { "entry/v1": fingerprint },
    properties: { language, source, target, differences },
  };
}

/** In a message, `{0}` is an argument and `[text](target)` a link (sections 3.11.5 and 3.11.6). */
function literal(text: string): string {
  return text.replace(/[{}]/g, "$&$&").replace(/[\\[\]]/g, "\\$&");
}
