// Checks one language of one file.
import type { CheckOptions, Finding } from "@clsts/check";
import { inputError } from "@clsts/errors";
import { languageName } from "@clsts/languages/node/internal";
import { UNDETERMINED } from "@clsts/text/internal";
import { checkParts, type Judged } from "./check-parts.js";
import { areVariants, standardTag } from "./discovery/tags.js";
import { type EarlierEntries, findStale } from "./history/earlier-entries.js";
import { detectTag, type RecentPacks } from "./languages.js";
import { onThreads } from "./node/threads.js";
import type { RunOptions } from "./options.js";
import { lookAhead } from "./reading/look-ahead.js";
import type { FileEntry, Pairing, Part, Tags } from "./reading/pairing.js";
import type { CheckedFile } from "./results.js";
import { type Policy, reporterFor } from "./settings/reporter.js";

/** What the files of one run share. */
export interface Run {
  options: RunOptions;
  policy: Policy;
  packs: RecentPacks;
  glossary?: CheckOptions["glossary"];
}

export interface Circumstances extends Pick<CheckOptions, "siblings"> {
  /** The languages that the user gave for this file. */
  given: Partial<Tags>;
  isCorpus: boolean;
  hasParent?: boolean;
  /** With these, only what differs from them is reported. */
  earlier?: EarlierEntries;
}

export interface Block extends CheckedFile {
  judged: Judged[];
}

export async function* checkTranslation(
  pairing: Pairing,
  circumstances: Circumstances,
  { options, policy, packs, glossary }: Run,
): AsyncGenerator<Block> {
  const { name } = pairing;
  const { isCorpus, hasParent, earlier, siblings } = circumstances;
  const { head, isWhole, parts, close } = await lookAhead(pairing);
  try {
    assertHasSources(name, head, isCorpus);
    const { from, to } = await settleLanguages(pairing, head, circumstances, options);
    const pack = options.encoders?.[0] ? undefined : await packs.open(from);
    const sourceEncoder =
      options.encoders?.[0] ?? (pack && siblings ? packs.forRecurring(pack) : pack);
    const targetEncoder = options.encoders?.[1] ?? (await packs.open(to));
    const encoders = sourceEncoder && targetEncoder && ([sourceEncoder, targetEncoder] as const);
    const file = { file: name, language: to, sourceLanguage: from, hasMeaning: Boolean(encoders) };

    const toReport = reporterFor(name, to, policy);
    function judge(finding: Finding<FileEntry>): Judged[] {
      const report = toReport(finding);
      return report ? [{ report, finding }] : [];
    }
    const isSkipped =
      !isCorpus && (hasParent || areVariants(from, to)) ? inherited(head) : () => false;
    const { format, pluralForms } = pairing;
    const corpus = isCorpus && (!format || (!isWhole && head.every(({ id }) => id === undefined)));
    const briefing = { from, to, format, pluralForms, glossary, corpus };
    // A stream would otherwise hold its first entries to its end.
    head.length = 0;
    const { scorer, signal } = options;
    // Another thread can open the shipped packs, but not what was passed to this one.
    const isPortable = !scorer && !options.encoders?.some(Boolean);
    const onProgress = (done: number) => options.onProgress?.(name, done);
    const check = (checked: AsyncIterable<Part> | Part[]) =>
      checkParts(
        checked,
        { ...briefing, encoders, siblings, scorer, signal, onProgress },
        {
          isSkipped,
          judge: (finding) => (earlier?.has(finding.entry) ? [] : judge(finding)),
          copy: options.openCopy?.(),
          sharing:
            isPortable && !isWhole
              ? onThreads(name, { ...briefing, encoders }, options)
              : undefined,
        },
      );

    const remarks = (pairing.remarks ?? []).filter((remark) => !earlier?.hasRemark(remark));
    if (earlier) {
      // The entries that did not change are checked too, as those that did are judged against them.
      const whole: Part[] = [];
      for await (const part of parts) whole.push(part);
      const entries = whole.flatMap((part) => part.entries).filter((entry) => !isSkipped(entry));
      for await (const { judged } of check(whole)) yield { ...file, entries: 0, judged };
      const judged = [...findStale(entries, earlier), ...remarks].flatMap(judge);
      yield { ...file, entries: entries.filter((entry) => !earlier.has(entry)).length, judged };
    } else {
      for await (const block of check(parts)) yield { ...file, ...block };
      if (remarks.length > 0) yield { ...file, entries: 0, judged: remarks.flatMap(judge) };
    }
  } finally {
    await close();
  }
}

/** The user's word comes first, then what the file or its path declares, and then its texts. */
async function settleLanguages(
  pairing: Pairing,
  head: FileEntry[],
  { given, isCorpus }: Circumstances,
  { encoders }: RunOptions,
): Promise<Tags> {
  async function settle(side: keyof Tags, texts: string[], usual?: string): Promise<string> {
    const declared = pairing[side];
    const known = given[side] ?? (declared && languageName(declared) ? declared : undefined);
    if (known) return standardTag(known);
    if (encoders?.[side === "from" ? 0 : 1]) return UNDETERMINED;
    const tag = await detectTag(texts, usual);
    if (tag !== UNDETERMINED || !isCorpus) return tag;
    const message = `The languages of ${pairing.name} are unclear. Give --from and --to.`;
    throw inputError("CLSTS_UNKNOWN_LANGUAGE", message);
  }
  const [sources, targets] = (["source", "target"] as const).map((side) =>
    head.flatMap((entry) => entry[side] || []),
  );
  return {
    from: await settle("from", sources, isCorpus ? undefined : "en"),
    to: await settle("to", targets),
  };
}

/** A variant such as `de-AT` or `en-GB` inherits each message that it does not have at all. */
function inherited(entries: FileEntry[]): (entry: FileEntry) => boolean {
  const begun = new Set(
    entries.flatMap(({ target, plural }) => (target && plural?.sources[0]) || []),
  );
  return ({ target, plural }) => target === undefined && !(plural && begun.has(plural.sources[0]));
}

/** Entries with no source are passed over, so a failed export would otherwise pass. */
function assertHasSources(name: string, entries: FileEntry[], isCorpus: boolean): void {
  if (entries.length === 0 || entries.some(({ source }) => source.trim() !== "")) return;
  const remedy = isCorpus ? " Check the file, or choose with --columns or --from." : "";
  throw inputError("CLSTS_EMPTY_FILE", `Every source text of ${name} is blank.${remedy}`);
}
