// A long text is also judged a part at a time, since a fault in one part is lost in the whole.
import { type EncodedText, weighted } from "@clsts/scorers";
import { countWords } from "@clsts/scorers/internal";
import { MOST_WORDS, type SideName, wordsBetween } from "./pair.js";

/** The most words in a part. Unrelated texts that are much longer have too many words in common. */
const PART_WORDS = 60;
/** Where a part's counterpart may start, in parts from where the last one's ended. Nearest first. */
const SHIFTS = [0, -0.25, 0.25, -0.5, 0.5, -1, 1, -1.5, 1.5, -2, 2];
/** A part that scores this well has been found. */
const FOUND = 0.6;

/** A part under this share of the typical score has no counterpart. */
export const LOST_SHARE = 0.48;

interface ScoredPair {
  readonly source: EncodedText;
  readonly target: EncodedText;
  readonly score: number;
}

/** The part of either text that has the worst counterpart in the other. */
export interface WeakestPart {
  readonly side: SideName;
  readonly pair: ScoredPair;
}

/** Undefined for two texts that are not long. */
export function findWeakestPart(source: EncodedText, target: EncodedText): WeakestPart | undefined {
  if (Math.max(countWords(source), countWords(target)) <= MOST_WORDS) return undefined;
  let weakest: WeakestPart | undefined;
  for (const [side, pairs] of [
    ["source", followParts(source, target, scorePair)],
    ["target", followParts(target, source, (part, other) => scorePair(other, part))],
  ] as const) {
    for (const pair of pairs)
      if (pair.score < (weakest?.pair.score ?? Infinity)) weakest = { side, pair };
  }
  return weakest;
}

/** Pairs each part of `text` with its best counterpart, and keeps its place in `other` as they drift. */
function* followParts(
  text: EncodedText,
  other: EncodedText,
  score: typeof scorePair,
): Generator<ScoredPair> {
  const count = Math.ceil(text.words.length / PART_WORDS);
  const length = text.words.length / count;
  // Text that one side lacks would make the ratio of the lengths mislead.
  const reach = Math.min(Math.max(other.words.length / count, 0.6 * length), 1.7 * length);
  let next = 0;
  for (let at = 0; at < count; at++) {
    const part = wordsBetween(text, at * length, (at + 1) * length);
    let best: { pair: ScoredPair; start: number } | undefined;
    for (const shift of SHIFTS) {
      const start = Math.max(0, Math.min(next + shift * reach, other.words.length - reach));
      const pair = score(part, wordsBetween(other, start, start + reach));
      if (!best || pair.score > best.pair.score) best = { pair, start };
      if (pair.score >= FOUND) break;
    }
    if (best) yield best.pair;
    next = (best?.start ?? next) + reach;
  }
}

function scorePair(source: EncodedText, target: EncodedText): ScoredPair {
  return { source, target, score: weighted.score(source, target) ?? 0 };
}

/** The first words of a part, by which a reader can find it. */
export function opening(words: readonly string[]): string {
  return `"${words.slice(0, 6).join(" ")}…"`;
}
