import type { Control } from "@clsts/kernels";
import { singleThread } from "@clsts/kernels/internal";
import { type EncodedText, type Scorer, weighted } from "@clsts/scorers";
import type { Engine } from "../engine.js";
import { inputError } from "../errors.js";
import { countingTo } from "../progress.js";
import { checkLengths, prepareWorkload } from "../search.js";
import { mineByMargin } from "./by-margin.js";
import { mineByThreshold } from "./by-threshold.js";
import type { MinedPair } from "./pair.js";

export const DEFAULT_CONFIDENCE = 0.35;

/** `onProgress` counts in sources. */
export interface MineOptions extends Control {
  /** The least confidence of a pair, from 0 to 1. Higher gives fewer and surer pairs. 0.35 by default. */
  confidence?: number;
  /** Keeps every pair that scores this or more instead, with no margin, mutual best or checks. */
  threshold?: number;
  /** Gives each pair's `score`, and chooses pairs only under a `threshold`. `weighted` by default. */
  scorer?: Scorer;
  /** Pairs texts that stand on both sides, which are otherwise taken to be untranslated. */
  copies?: boolean;
}

/**
 * Finds the texts of two unaligned lists that translate each other, in order of source. A text is
 * in one pair at most, and a repeated one counts at its first place.
 *
 * @example
 * const pairs = await mine(german.encode(lines), english.encode(others));
 *
 * @throws `CLSTS_TEXT_TOO_LONG`, with the text's `side` and `index`, before any work is done.
 */
export function mine(
  sources: readonly EncodedText[],
  targets: readonly EncodedText[],
  options: MineOptions = {},
): Promise<MinedPair[]> {
  return mineOn(sources, targets, { ...options, runner: singleThread });
}

export async function mineOn(
  sources: readonly EncodedText[],
  targets: readonly EncodedText[],
  options: MineOptions & Engine,
): Promise<MinedPair[]> {
  const { scorer = weighted, confidence = DEFAULT_CONFIDENCE, threshold } = options;
  checkRule(options);
  checkLengths(sources, "source");
  checkLengths(targets, "target");
  if (sources.length === 0 || targets.length === 0) return [];

  const workload = prepareWorkload(sources, targets, scorer);
  const engine = { ...options, ...countingTo(sources.length, options) };
  return threshold === undefined
    ? mineByMargin(workload, { ...engine, confidence })
    : mineByThreshold(workload, threshold, engine);
}

export function checkRule({ confidence, threshold }: MineOptions): void {
  const invalid = (message: string) => inputError("CLSTS_INVALID_OPTION", message);
  if (confidence !== undefined && threshold !== undefined) {
    throw invalid("confidence and threshold belong to different rules. Give one of them.");
  }
  if (confidence !== undefined && !(confidence >= 0 && confidence <= 1)) {
    throw invalid(`confidence must be from 0 to 1, not ${confidence}.`);
  }
  if (threshold !== undefined && !Number.isFinite(threshold)) {
    throw invalid(`threshold must be a finite number, not ${threshold}.`);
  }
}
