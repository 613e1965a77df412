import { type CheckOptions, checkBlocks, type Problem } from "@clsts/check";
import { inputError } from "../../errors.js";
import type { InputFlags, ScorerFlags } from "../../options/groups.js";
import { showProgress, warn } from "../../output/messages.js";
import { chosenScorer } from "../../scoring/scorer.js";
import { type Catalogue, type FileEntry, type Part, readCatalogues } from "./catalogues.js";
import { openCleanCopy } from "./clean-copy.js";
import { readIgnoreList } from "./ignore-list.js";
import {
  type Language,
  nameOf,
  openLanguage,
  settleLanguage,
  toCheckOptions,
} from "./languages.js";
import { type Report, toReport } from "./layout.js";
import { lookAhead } from "./look-ahead.js";

export interface CheckFlags extends InputFlags, ScorerFlags {
  from?: string;
  to?: string;
  source?: string;
  ignore?: string;
  skip?: Problem[];
  keep?: string;
}

/** What was found in the next few entries. */
export interface Checked {
  entries: number;
  reports: Report[];
}

export async function* checkFiles(paths: string[], flags: CheckFlags): AsyncGenerator<Checked> {
  const scorer = await chosenScorer(flags);
  const isIgnored = flags.ignore === undefined ? undefined : await readIgnoreList(flags.ignore);
  const [givenFrom, givenTo] = await Promise.all(
    [flags.from, flags.to].map((name) => (name === undefined ? undefined : openLanguage(name))),
  );
  const packless = new Set<string>();

  async function languageOf(
    { name, from, to }: Catalogue,
    entries: FileEntry[],
    side: "source" | "target",
  ) {
    const [given, declared] = side === "source" ? [givenFrom, from] : [givenTo, to];
    const texts = entries.flatMap((entry) => entry[side] || []);
    const language = given ?? (await settleLanguage(name, texts, declared));
    if (!language.encoder) warnOnce(language);
    return language;
  }

  function warnOnce({ tag }: Language): void {
    const name = nameOf(tag) ?? tag;
    if (packless.has(name)) return;
    packless.add(name);
    warn(`${name} (${tag}) has no pack, so meaning is not checked. The other checks still run.`);
  }

  const isReported = (report: Report) =>
    !flags.skip?.includes(report.problem) && !isIgnored?.(report);

  async function* checkParts(name: string, parts: AsyncIterable<Part>, options: CheckOptions) {
    const copy = flags.keep === undefined ? undefined : openCleanCopy(flags.keep);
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

  const reading = { ...flags, from: givenFrom?.tag, to: givenTo?.tag };
  for await (const catalogue of readCatalogues(paths, reading)) {
    const { name } = catalogue;
    const { head, parts, close } = await lookAhead(catalogue);
    try {
      assertHasSources(name, head);
      const from = await languageOf(catalogue, head, "source");
      const to = await languageOf(catalogue, head, "target");
      yield* checkParts(name, parts, {
        ...toCheckOptions(from, to),
        scorer,
        onProgress: showProgress(name),
      });
    } finally {
      await close();
    }
  }
}

/** Entries with no source are passed over, so a failed export would otherwise pass. */
function assertHasSources(name: string, entries: FileEntry[]): void {
  if (entries.length === 0 || entries.some(({ source }) => source.trim() !== "")) return;
  const message = `Every source text of ${name} is blank. Check the file, or choose with --columns or --from.`;
  throw inputError("CLSTS_EMPTY_FILE", message);
}
