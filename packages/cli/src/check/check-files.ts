import { checkEntries, type Problem } from "@clsts/check";
import { writeOutput } from "@clsts/formats/node";
import { inputError } from "../errors.js";
import type { InputFlags } from "../options.js";
import { showProgress, warn } from "../output/messages.js";
import { type Catalogue, type FileEntry, readCatalogues } from "./catalogues.js";
import { readIgnoreList } from "./ignore-list.js";
import {
  type Language,
  nameOf,
  openLanguage,
  settleLanguage,
  toCheckOptions,
} from "./languages.js";
import { type Report, toReport } from "./layout.js";

export interface CheckFlags extends InputFlags {
  from?: string;
  to?: string;
  source?: string;
  ignore?: string;
  skip?: Problem[];
  keep?: string;
}

export interface CheckedFile {
  entries: number;
  reports: Report[];
}

/** The files that are read, which no output may replace. */
export function checkInputs(paths: string[], { source, ignore, from, to }: CheckFlags): string[] {
  return [...paths, source, ignore, from, to].filter((path) => path !== undefined);
}

export async function* checkFiles(paths: string[], flags: CheckFlags): AsyncGenerator<CheckedFile> {
  const isIgnored = flags.ignore === undefined ? undefined : await readIgnoreList(flags.ignore);
  const [givenFrom, givenTo] = await Promise.all(
    [flags.from, flags.to].map((name) => (name === undefined ? undefined : openLanguage(name))),
  );
  const packless = new Set<string>();

  async function languageOf({ name, entries, from, to }: Catalogue, side: "source" | "target") {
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

  const reading = { ...flags, from: givenFrom?.tag, to: givenTo?.tag };
  for await (const catalogue of readCatalogues(paths, reading)) {
    assertHasSources(catalogue);
    const [from, to] = [
      await languageOf(catalogue, "source"),
      await languageOf(catalogue, "target"),
    ];
    const options = { ...toCheckOptions(from, to), onProgress: showProgress(catalogue.name) };
    const reports: Report[] = [];
    const failed = new Set<FileEntry>();
    for await (const finding of checkEntries(catalogue.entries, options)) {
      const report = toReport(catalogue.name, finding);
      if (flags.skip?.includes(report.problem) || isIgnored?.(report)) continue;
      reports.push(report);
      failed.add(finding.entry);
    }
    if (flags.keep !== undefined) {
      const content = catalogue.without(failed, options);
      await writeOutput(flags.keep, content, { inputs: checkInputs(paths, flags) });
    }
    yield { entries: catalogue.entries.length, reports };
  }
}

/** Entries with no source are passed over, so a failed export would otherwise pass. */
function assertHasSources({ name, entries }: Catalogue): void {
  if (entries.length === 0 || entries.some(({ source }) => source.trim() !== "")) return;
  const message = `Every source text of ${name} is blank. Check the file, or choose with --columns or --from.`;
  throw inputError("CLSTS_EMPTY_FILE", message);
}
