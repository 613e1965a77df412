import type { CheckOptions, Finding } from "@clsts/check";
import { checkBlocks, type Sharing } from "@clsts/check/internal";
import type { CleanCopy } from "./options.js";
import type { FileEntry, Part } from "./reading/pairing.js";
import type { Report } from "./results.js";

/** A report, with the finding that other languages may yet overturn. */
export interface Judged {
  report: Report;
  finding: Finding<FileEntry>;
}

interface Reporting {
  /** Entries that are passed over. They stay in the copy. */
  isSkipped(entry: FileEntry): boolean;
  /** Nothing for a finding that is not to be reported. */
  judge(finding: Finding<FileEntry>): Judged[];
  copy?: CleanCopy;
  sharing?: Sharing;
}

/** Checks one file as it streams, and copies each part once its findings are known. */
export async function* checkParts(
  parts: AsyncIterable<Part> | Iterable<Part>,
  options: CheckOptions,
  { isSkipped, judge, copy, sharing }: Reporting,
): AsyncGenerator<{ entries: number; judged: Judged[] }> {
  // The parts that wait for their findings, each with the number of entries up to its end.
  const waiting: { part: Part; end: number }[] = [];
  const failed = new Set<FileEntry>();
  async function* batches() {
    let end = 0;
    for await (const part of parts) {
      const checked = part.entries.filter((entry) => !isSkipped(entry));
      end += checked.length;
      if (copy) waiting.push({ part, end });
      yield checked;
    }
  }

  try {
    let before = 0;
    for await (const { done, findings } of checkBlocks(batches(), options, sharing)) {
      const judged = findings.flatMap(judge);
      for (const { report, finding } of copy ? judged : []) {
        if (report.severity === "error" && report.problem !== "broken-file")
          failed.add(finding.entry);
      }
      while (waiting.length > 0 && waiting[0].end <= done) {
        const [{ part }] = waiting.splice(0, 1);
        await copy?.write(part.without(failed, options));
        for (const entry of part.entries) failed.delete(entry);
      }
      yield { entries: done - before, judged };
      before = done;
    }
    await copy?.finish();
  } finally {
    await copy?.abandon();
  }
}
