import type { CheckOptions } from "@clsts/check";
import { checkBlocks } from "@clsts/check/internal";
import type { FileEntry, Part } from "./catalogues.js";
import { openCleanCopy } from "./clean-copy.js";
import { type Report, toReport } from "./layout.js";

/** What was found in the next few entries. */
export interface Checked {
  entries: number;
  reports: Report[];
}

interface Reporting {
  /** What findings call the file. */
  name: string;
  /** Where the entries that are not reported go. */
  keep?: string;
  isReported(report: Report): boolean;
}

/** Checks one file as it streams, and copies each part once its findings are known. */
export async function* checkParts(
  parts: AsyncIterable<Part>,
  options: CheckOptions,
  { name, keep, isReported }: Reporting,
): AsyncGenerator<Checked> {
  const copy = keep === undefined ? undefined : openCleanCopy(keep);
  // The parts that wait for their findings, each with the number of entries up to its end.
  const waiting: { part: Part; end: number }[] = [];
  const failed = new Set<FileEntry>();
  async function* entries() {
    let end = 0;
    for await (const part of parts) {
      end += part.entries.length;
      if (copy) waiting.push({ part, end });
      yield* part.entries;
    }
  }

  try {
    let before = 0;
    for await (const { done, findings } of checkBlocks(entries(), options)) {
      const reports: Report[] = [];
      for (const finding of findings) {
        const report = toReport(name, finding);
        if (!isReported(report)) continue;
        reports.push(report);
        if (copy) failed.add(finding.entry);
      }
      while (waiting.length > 0 && waiting[0].end <= done) {
        const [{ part }] = waiting.splice(0, 1);
        await copy?.write(part.without(failed, options));
        for (const entry of part.entries) failed.delete(entry);
      }
      yield { entries: done - before, reports };
      before = done;
    }
    await copy?.finish();
  } finally {
    await copy?.abandon();
  }
}
