import * as core from "@clsts/check";
import { chooseEncoder, encoderOf, hasPack, type Language, type Side } from "@clsts/languages";
import type { Encoder } from "@clsts/scorers";
import { assertOptions, sidesOfEntries } from "./arguments.js";
import { chooseScorer, SCORING_OPTIONS, type ScoringOptions } from "./scoring.js";

/** `scorer` adds its `secondOpinion` to each finding about meaning. */
export interface CheckOptions extends ScoringOptions {
  /** Counts in entries. */
  onProgress?: (done: number, total: number) => void;
}

/**
 * What is wrong with each translation, in the order of the entries. No entries give no findings.
 * For a tag that has no pack, meaning is not judged, and `onWarning` hears of it.
 *
 * @example
 * const [finding] = await check([{ source: "Open %s", target: "Öffnen" }], { from: "en", to: "de" });
 * finding.problem; // "placeholders"
 *
 * @throws The codes of {@link ScoringOptions}, but not for a tag that has no pack.
 */
export async function check<Item extends core.Entry>(
  entries: readonly Item[],
  options: CheckOptions = {},
): Promise<core.RatedFinding<Item>[]> {
  assertOptions(options, { ...SCORING_OPTIONS, onProgress: true });
  const { signal, onProgress } = options;
  const scorer = await chooseScorer(options);
  const [sources, targets] = sidesOfEntries(entries);
  const from = await settleLanguage(sources, options.from, options);
  const to = await settleLanguage(targets, options.to, options);
  const findings: core.RatedFinding<Item>[] = [];
  for await (const finding of core.checkEntries(entries, {
    from: from.tag,
    to: to.tag,
    encoders: from.encoder && to.encoder && [from.encoder, to.encoder],
    scorer: options.scorer === undefined ? undefined : scorer,
    signal,
    onProgress: (done) => onProgress?.(done, entries.length),
  })) {
    findings.push(finding);
  }
  return findings;
}

/** A side's tag, with its encoder if it has a pack. */
async function settleLanguage(
  side: Side,
  given: Language | undefined,
  { onWarning, packs }: CheckOptions,
): Promise<{ tag: string; encoder?: Encoder }> {
  if (typeof given === "string" && !hasPack(given, { packs })) {
    onWarning?.(`There is no pack for ${given}, so meaning is not checked.`);
    return { tag: given };
  }
  // Text in a wrong language is a finding here, so all is read in one, with no warning.
  const language = given === undefined ? (await chooseEncoder(side, { packs })).language : given;
  const encoder = await encoderOf(language, { packs });
  return { tag: typeof given === "string" ? given : encoder.language, encoder };
}
