import { resolve } from "node:path";
import { decodeText } from "@clsts/formats/internal";
import { openSource } from "@clsts/formats/node";
import type { Report } from "../results.js";

const FIELDS = ["file", "id", "context", "problem", "source", "target"] as const;

type Rule = Partial<Record<(typeof FIELDS)[number], unknown>>;

/**
 * A line is a key, a source text, or a JSONL record whose fields all have to match. A record's line
 * number is not among them, so that it outlasts edits to the file. Its `file` is a path from `base`.
 */
export async function readIgnoreList(
  path: string,
  base: string,
  onWarning?: (message: string) => void,
): Promise<(report: Report) => boolean> {
  const rules = new Map<unknown, Rule[]>();
  let text = "";
  for await (const piece of decodeText(openSource(path), { onWarning })) text += piece;
  for (const rule of text.split(/[\r\n]/).flatMap((line) => parseRules(line.trim()))) {
    const key = composed(rule.source ?? rule.id);
    const alike = rules.get(key) ?? [];
    alike.push(rule);
    rules.set(key, alike);
  }
  return (report) =>
    [report.source, report.id, undefined]
      .flatMap((key) => rules.get(composed(key)) ?? [])
      .some((rule) =>
        FIELDS.every((field) => !(field in rule) || agree(field, rule, report, base)),
      );
}

/** A list is shared between shells and systems, which spell one path in several ways. */
function agree(field: keyof Rule, rule: Rule, report: Report, base: string): boolean {
  if (field !== "file") return composed(rule[field]) === composed(report[field]);
  const [ours, theirs] = [String(rule.file), report.file].map((path) => path.replaceAll("\\", "/"));
  return resolve(base, ours) === resolve(theirs);
}

/** A typed accent matches a decomposed one. */
function composed(value: unknown): unknown {
  return typeof value === "string" ? value.normalize() : value;
}

function parseRules(line: string): Rule[] {
  if (line === "" || line.startsWith("#")) return [];
  const record = parseRecord(line);
  return FIELDS.some((field) => field in record) ? [record] : [{ id: line }, { source: line }];
}

function parseRecord(line: string): Rule {
  try {
    return Object(JSON.parse(line));
  } catch {
    return {};
  }
}
