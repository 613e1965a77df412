import type * as core from "@clsts/search";
import { mineOn } from "@clsts/search/internal";
import { assertOptions, sideOfTexts } from "./arguments.js";
import { hosting, type ThreadsOption } from "./hosting.js";
import { chooseScorer, encodeSides, SCORING_OPTIONS, type ScoringOptions } from "./scoring.js";

/** `onProgress` counts in sources. */
export interface MineOptions
  extends ScoringOptions,
    ThreadsOption,
    Omit<core.MineOptions, "scorer"> {}

const MINE_OPTIONS = {
  ...SCORING_OPTIONS,
  minimumConfidence: true,
  threshold: true,
  copies: true,
  keepAll: true,
  onLeftOut: true,
  threads: true,
  onProgress: true,
} as const;

/**
 * The sentences of two unaligned lists that translate each other, in order of source. An empty list
 * gives no pairs.
 *
 * @example
 * const [pair] = await mine(["Der Hund schläft"], ["It is raining", "The dog is asleep"]);
 * pair.target; // 1
 *
 * @throws `CLSTS_TEXT_TOO_LONG`, and the codes of {@link ScoringOptions}.
 */
export async function mine(
  sources: readonly string[],
  targets: readonly string[],
  options: MineOptions = {},
): Promise<core.MinedPair[]> {
  assertOptions(options, MINE_OPTIONS);
  await chooseScorer(options);
  const sides = await encodeSides(
    sideOfTexts(sources, "The list of sources"),
    sideOfTexts(targets, "The list of targets"),
    options,
  );
  return hosting(options, (host) => mineOn(host, ...sides, options));
}
