import { obsoleteKeys, pairByKey, severityOf } from "@clsts/check";
import { readLocale } from "@clsts/formats";
import { detectLanguage } from "@clsts/text";
import { check, type Difference, type Packs, type Problem, type Severity } from "clsts";
import type { Pair } from "../protocol.js";

export interface ChosenFile {
  file: File;
  /** Unless it was chosen, it is the one that the file declares, or else that of its texts. */
  language?: string;
}

export interface Report {
  problem: Problem;
  severity: Severity;
  reason: string;
  id?: string;
  /** The file, and the line if there is one. */
  place: string;
  source?: string;
  target?: string;
  differences?: readonly Difference[];
}

async function read({ file, language }: ChosenFile, onWarning: (message: string) => void) {
  const bytes = [new Uint8Array(await file.arrayBuffer())];
  const locale = await readLocale({ name: file.name, bytes }, { onWarning });
  const texts = locale.entries.map(({ text }) => text).join("\n");
  return {
    ...locale,
    language: language ?? locale.language ?? (await detectLanguage(texts))?.language ?? "und",
    placeOf: (line?: number) => (line ? `${file.name}:${line}` : file.name),
  };
}

/** What is wrong with the second file as a translation of the first. */
export async function checkFiles(files: Pair<ChosenFile>, packs: Packs) {
  const warnings: string[] = [];
  const onWarning = (message: string) => warnings.push(message);
  const [source, target] = await Promise.all(files.map((file) => read(file, onWarning)));
  const [from, to] = [source.language, target.language];
  const { format } = source;
  const entries = pairByKey(source.entries, target.entries, to, { format });
  const findings = await check(entries, { from, to, packs, onWarning });

  const rated = (problem: Problem) => ({ problem, severity: severityOf({ problem }) });
  const reports: Report[] = [
    ...[source, target].flatMap(({ faults, placeOf }) =>
      faults.map(({ key, line, reason }) => {
        return { ...rated("broken-file"), reason, id: key, place: placeOf(line) };
      }),
    ),
    ...findings.map(({ entry, problem, severity, reason, differences }) => {
      const texts = { source: entry.source, target: entry.target, differences };
      return {
        problem,
        severity,
        reason,
        id: entry.id,
        place: target.placeOf(entry.line),
        ...texts,
      };
    }),
    ...obsoleteKeys(source.entries, target.entries, { format }).map(({ key, line, text }) => {
      const reason = "The source has no such key.";
      return { ...rated("obsolete"), reason, id: key, place: target.placeOf(line), target: text };
    }),
  ];
  return { languages: [from, to], entries: entries.length, reports, warnings };
}
