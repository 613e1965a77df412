// Looks among a pair's surroundings for texts that fit its two sides better.
import { type EncodedText, weighted } from "@clsts/scorers";
import { dot, meanVector } from "./mean-vector.js";

interface Side {
  readonly text: EncodedText;
  readonly mean: Float32Array;
}

export interface ScoredPair {
  readonly source: Side;
  readonly target: Side;
  readonly score: number;
}

interface Rival {
  /** Its place in the window. */
  readonly index: number;
  readonly score: number;
}

/** How many of the texts with the closest means are scored, beside the two neighbours. */
const SHORTLIST = 3;
/** Pairing words takes cubic time, and the start of a text says enough. */
const MAXIMUM_WORDS = 400;

export function scorePair(sourceText: EncodedText, targetText: EncodedText): ScoredPair {
  const [source, target] = [toSide(sourceText), toSide(targetText)];
  return { source, target, score: score(source, target) };
}

/** The other pair whose source best fits this pair's target, or the reverse for `"target"`. */
export function findRival(
  window: readonly ScoredPair[],
  own: number,
  side: "source" | "target",
): Rival {
  const text = window[own][side === "source" ? "target" : "source"];
  let best = { index: own, score: 0 };
  for (const index of new Set([own - 1, own + 1, ...closestTo(text, window, side)])) {
    if (index === own || !window[index]) continue;
    const rival = { index, score: score(window[index][side], text) };
    if (rival.score > best.score) best = rival;
  }
  return best;
}

/** The places of the texts with the closest means, closest first. */
function closestTo({ mean }: Side, window: readonly ScoredPair[], side: "source" | "target") {
  const closest: { index: number; closeness: number }[] = [];
  for (let index = 0; index < window.length; index++) {
    const closeness = dot(window[index][side].mean, mean);
    let rank = closest.length;
    while (rank > 0 && closest[rank - 1].closeness < closeness) rank--;
    if (rank === SHORTLIST) continue;
    closest.splice(rank, 0, { index, closeness });
    closest.length = Math.min(closest.length, SHORTLIST);
  }
  return closest.map(({ index }) => index);
}

function score(a: Side, b: Side): number {
  return weighted.score(a.text, b.text) ?? 0;
}

function toSide(whole: EncodedText): Side {
  const text =
    whole.words.length > MAXIMUM_WORDS
      ? { words: whole.words.slice(0, MAXIMUM_WORDS), tokens: whole.tokens.slice(0, MAXIMUM_WORDS) }
      : whole;
  return { text, mean: meanVector(text) };
}
