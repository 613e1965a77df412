// Looks among a pair's surroundings for texts that fit its two sides better.
import { type EncodedText, weighted } from "@clsts/scorers";

export interface Side {
  readonly text: EncodedText;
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
const MAXIMUM_WORDS = 400;
const VECTORS_A_SLAB = 128;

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
  const { words } = text;
  const size = words.find(({ vector }) => vector)?.vector?.length ?? 0;
  const mean = zeros(size);
  for (const { vector, weight } of words) {
    if (vector) addScaled(mean, vector, weight);
  }
  const length = Math.sqrt(dot(mean, mean)) || 1;
  for (let at = 0; at < size; at++) mean[at] /= length;
  return { text, mean };
}

let slab = new Float32Array(0);

/** A buffer for each vector would cost more than filling it. */
function zeros(size: number): Float32Array {
  if (slab.length < size) slab = new Float32Array(VECTORS_A_SLAB * size);
  const vector = slab.subarray(0, size);
  slab = slab.subarray(size);
  return vector;
}

function addScaled(sum: Float32Array, vector: Float32Array, weight: number): void {
  const { length } = sum;
  for (let at = 0; at < length; at++) sum[at] += weight * vector[at];
}

/** Four sums, so that no addition waits for the one before it. */
function dot(a: Float32Array, b: Float32Array): number {
  const length = Math.min(a.length, b.length);
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  let at = 0;
  for (; at + 4 <= length; at += 4) {
    first += a[at] * b[at];
    second += a[at + 1] * b[at + 1];
    third += a[at + 2] * b[at + 2];
    fourth += a[at + 3] * b[at + 3];
  }
  for (; at < length; at++) first += a[at] * b[at];
  return first + second + third + fourth;
}
