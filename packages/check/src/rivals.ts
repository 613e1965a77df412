// Looks among a pair's surroundings for texts that fit its two sides better.
import { type EncodedText, weighted } from "@clsts/scorers";

export interface Side extends EncodedText {
  /** The weighted mean of the words' vectors, of unit length. */
  readonly mean: Float32Array;
}

export interface ScoredPair {
  readonly source: Side;
  readonly target: Side;
  readonly score: number;
}

export interface Rival {
  /** Its place in the window. */
  readonly index: number;
  readonly score: number;
}

/** How many of the texts with the closest means are scored, beside the two neighbours. */
const SHORTLIST = 3;
/** Pairing words takes cubic time, and the start of a text says enough. */
const MOST_WORDS = 400;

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
  const closeness = window.map((pair) => dot(pair[side].mean, text.mean));
  const closest = [...window.keys()].sort((a, b) => closeness[b] - closeness[a]);
  let best = { index: own, score: 0 };
  for (const index of new Set([own - 1, own + 1, ...closest.slice(0, SHORTLIST)])) {
    if (index === own || !window[index]) continue;
    const rival = { index, score: score(window[index][side], text) };
    if (rival.score > best.score) best = rival;
  }
  return best;
}

function score(a: EncodedText, b: EncodedText): number {
  return weighted.score(a, b) ?? 0;
}

function toSide(text: EncodedText): Side {
  const words = text.words.slice(0, MOST_WORDS);
  const mean = new Float32Array(words.find(({ vector }) => vector)?.vector?.length ?? 0);
  for (const { vector, weight } of words) {
    if (vector) for (let at = 0; at < mean.length; at++) mean[at] += weight * vector[at];
  }
  const length = Math.sqrt(dot(mean, mean)) || 1;
  for (let at = 0; at < mean.length; at++) mean[at] /= length;
  return { words, tokens: text.tokens.slice(0, MOST_WORDS), mean };
}

function dot(a: Float32Array, b: Float32Array): number {
  const length = Math.min(a.length, b.length);
  let sum = 0;
  for (let at = 0; at < length; at++) sum += a[at] * b[at];
  return sum;
}
