import type { Problem } from "@clsts/check";
import { inputError } from "@clsts/errors";
import type { Side } from "@clsts/languages/node";
import { languageName } from "@clsts/languages/node/internal";
import type { InputFlags } from "../../options/input.js";
import type { LanguageFlags, ScorerFlags } from "../../options/scoring.js";
import { showProgress, warn } from "../../output/messages.js";
import { chosenScorer } from "../../scoring/scorer.js";
import { type FileEntry, readCatalogues } from "./catalogues.js";
import type { Checked } from "./check-parts.js";
import { checkParts } from "./check-parts.js";
import { readIgnoreList } from "./ignore-list.js";
import { type Language, openLanguages, settleLanguage, UNDETERMINED } from "./languages.js";
import type { Report } from "./layout.js";
import { lookAhead } from "./look-ahead.js";

export interface CheckFlags extends InputFlags, LanguageFlags, ScorerFlags {
  source?: string;
  ignore?: string;
  skip?: Problem[];
  keep?: string;
}

export async function* checkFiles(paths: string[], flags: CheckFlags): AsyncGenerator<Checked> {
  const scorer = await chosenScorer(flags);
  const isIgnored = flags.ignore === undefined ? undefined : await readIgnoreList(flags.ignore);
  const [givenFrom, givenTo] = await openLanguages(flags);
  const packless = new Set<string>();

  function warnIfPackless({ tag, encoder }: Language): void {
    const name = languageName(tag) ?? tag;
    if (encoder || packless.has(name)) return;
    packless.add(name);
    warn(`${name} (${tag}) has no pack, so meaning is not checked. The other checks still run.`);
  }

  const isReported = (report: Report) =>
    !flags.skip?.includes(report.problem) && !isIgnored?.(report);

  const reading = { ...flags, from: givenFrom.tag, to: givenTo.tag };
  for await (const catalogue of readCatalogues(paths, reading)) {
    const { name } = catalogue;
    const { head, parts, close } = await lookAhead(catalogue);
    try {
      assertHasSources(name, head);
      const side = (key: "source" | "target") => ({
        name,
        texts: head.flatMap((entry) => entry[key] || []),
      });
      const from = await languageOf(side("source"), givenFrom, catalogue.from);
      const to = await languageOf(side("target"), givenTo, catalogue.to);
      for (const language of [from, to]) warnIfPackless(language);
      const encoders = from.encoder && to.encoder && ([from.encoder, to.encoder] as const);
      const options = {
        from: from.tag,
        to: to.tag,
        encoders,
        scorer,
        onProgress: showProgress(name),
      };
      yield* checkParts(parts, options, { name, keep: flags.keep, isReported });
    } finally {
      await close();
    }
  }
}

/** The flags come first, then what the file declares, and then its texts. */
async function languageOf(
  { name, texts }: Side,
  { tag, encoder }: Partial<Language>,
  declared?: string,
): Promise<Language> {
  if (tag === undefined && encoder === undefined) return settleLanguage(name, texts, declared);
  return { tag: tag ?? declared ?? UNDETERMINED, encoder };
}

/** Entries with no source are passed over, so a failed export would otherwise pass. */
function assertHasSources(name: string, entries: FileEntry[]): void {
  if (entries.length === 0 || entries.some(({ source }) => source.trim() !== "")) return;
  const message = `Every source text of ${name} is blank. Check the file, or choose with --columns or --from.`;
  throw inputError("CLSTS_EMPTY_FILE", message);
}
