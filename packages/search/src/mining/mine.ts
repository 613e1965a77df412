import { inputError } from "@clsts/errors";
import type { Control } from "@clsts/kernels";
import type { EncodedText, Scorer } from "@clsts/scorers";
import type { LeftOut } from "@clsts/text";
import { cleanMemory } from "@clsts/text/internal";
import { type Host, onCallingThread } from "../host.js";
import { checkLengths, checkOptions } from "../limits.js";
import { countingTo } from "../progress.js";
import { mineByMargin } from "./by-margin.js";
import { mineByThreshold } from "./by-threshold.js";
import type { MinedPair } from "./pair.js";

const DEFAULT_MINIMUM_CONFIDENCE = 0.5;

export const MINE_OPTIONS = [
  "minimumConfidence",
  "threshold",
  "scorer",
  "copies",
  "keepAll",
  "onLeftOut",
  "signal",
  "onProgress",
];

/** `onProgress` counts in sources. */
export interface MineOptions extends Control {
  /** The least confidence of a pair, from 0 to 1. Higher gives fewer and surer pairs. 0.5 by default. */
  minimumConfidence?: number;
  /** Another rule, in place of `minimumConfidence`: keeps every pair with this `score` or more. */
  threshold?: number;
  /** Gives each pair's `score`, and drops a pair to which it prefers a rival. `meaning` by default. */
  scorer?: Scorer;
  /** Also pairs texts that stand on both sides, which look untranslated. A `threshold` always does. */
  copies?: boolean;
  /** Also gives the pairs that a translation memory has no use for. A `threshold` always does. */
  keepAll?: boolean;
  /** Hears how many of those were left out. */
  onLeftOut?: (counts: LeftOut) => void;
}

/**
 * Finds the texts of two unaligned lists that translate each other, in order of source. A text is
 * in one pair at most, and a repeated one counts at its first place. An empty list gives no pairs.
 *
 * @example
 * const pairs = await mine(german.encode(lines), english.encode(others));
 *
 * @throws `CLSTS_INVALID_OPTION` for both rules at once, or a threshold that keeps too many pairs.
 * @throws `CLSTS_TEXT_TOO_LONG`, with the text's `side` and `index`, before any work is done.
 */
export async function mine(
  sources: readonly EncodedText[],
  targets: readonly EncodedText[],
  options: MineOptions = {},
): Promise<MinedPair[]> {
  checkOptions(options, MINE_OPTIONS);
  return onCallingThread(options, (host) => mineOn(host, sources, targets, options));
}

export async function mineOn(
  host: Host,
  sources: readonly EncodedText[],
  targets: readonly EncodedText[],
  options: Omit<MineOptions, "scorer"> = {},
): Promise<MinedPair[]> {
  const { minimumConfidence = DEFAULT_MINIMUM_CONFIDENCE, threshold, copies } = options;
  checkRule(options);
  checkLengths(sources, "source");
  checkLengths(targets, "target");
  if (sources.length === 0 || targets.length === 0) return [];

  const sides = { queries: sources, corpus: targets };
  const control = countingTo(sources.length, options);
  if (threshold !== undefined) return mineByThreshold(host, sides, threshold, control);
  const pairs = await mineByMargin(host, sides, { ...control, minimumConfidence, copies });
  if (options.keepAll) return pairs;
  const { kept, leftOut } = cleanMemory(
    pairs,
    ({ source, target }) => [wordingOf(sources[source]), wordingOf(targets[target])],
    { copies },
  );
  options.onLeftOut?.(leftOut);
  return kept;
}

/** An encoder need not keep the text. */
function wordingOf(encoded: EncodedText): string {
  return encoded.text ?? encoded.tokens.map(({ text }) => text).join(" ");
}

function checkRule({ minimumConfidence: least, threshold }: MineOptions): void {
  const invalid = (message: string) => inputError("CLSTS_INVALID_OPTION", message);
  if (least !== undefined && threshold !== undefined) {
    throw invalid("minimumConfidence and threshold belong to different rules. Give one of them.");
  }
  if (least !== undefined && !(least >= 0 && least <= 1)) {
    throw invalid(`minimumConfidence must be from 0 to 1, not ${least}.`);
  }
  if (threshold !== undefined && !Number.isFinite(threshold)) {
    throw invalid(`threshold must be a finite number, not ${threshold}.`);
  }
}
