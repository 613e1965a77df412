import { openReader } from "@clsts/languages";
import { type DedupeOptions as CoreOptions, dedupeOn } from "@clsts/search/internal";
import { assertOptions, sideOfTexts } from "./arguments.js";
import { hosting, type ThreadsOption } from "./hosting.js";
import { SCORING_OPTIONS, type ScoringOptions } from "./scoring.js";

export interface DedupeOptions extends Omit<ScoringOptions, "to">, CoreOptions, ThreadsOption {}

/**
 * The groups of texts that say the same, in one language or several, as their places in the list.
 *
 * @example
 * await dedupe(["The dog is asleep", "It is raining", "Der Hund schläft"]); // [[0, 2]]
 *
 * @throws The codes of {@link ScoringOptions}.
 */
export async function dedupe(
  texts: readonly string[],
  options: DedupeOptions = {},
): Promise<number[][]> {
  const { to: _, ...scoring } = SCORING_OPTIONS;
  assertOptions(options, { ...scoring, threshold: true, threads: true, onProgress: true });
  const { name } = sideOfTexts(texts, "The list of texts");
  const { threshold, signal, onProgress } = options;
  return hosting(options, async (host) =>
    dedupeOn(host, texts, await openReader(name, options), { threshold, signal, onProgress }),
  );
}
