// Looks among a pair's surroundings for texts that fit its two sides better.
import { topK } from "@clsts/kernels";
import { type EncodedText, weighted } from "@clsts/scorers";
import { embed } from "@clsts/search";

interface Side {
  readonly text: EncodedText;
  /** Made when a rival is first looked for. */
  pooled?: Float32Array | null;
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

/** How many of the texts with the closest pooled vectors are scored, beside the two neighbours. */
const SHORTLIST = 3;
/** Pairing words takes cubic time, and its start is enough to tell which text a long one belongs to. */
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

/** The places of the texts with the closest pooled vectors, closest first. */
function closestTo(text: Side, window: readonly ScoredPair[], side: "source" | "target") {
  const own = pooledOf(text);
  const cosines = window.map((pair) => {
    const other = pooledOf(pair[side]);
    return own && other ? dot(own, other) : 0;
  });
  return topK(cosines, SHORTLIST);
}

function pooledOf(side: Side): Float32Array | null {
  if (side.pooled === undefined) [side.pooled] = embed([side.text]);
  return side.pooled;
}

function score(a: Side, b: Side): number {
  return weighted.score(a.text, b.text) ?? 0;
}

/** The words from one place up to another. Places are rounded. */
export function wordsBetween(text: EncodedText, start: number, end: number): EncodedText {
  const range = [Math.round(start), Math.round(end)];
  return { words: text.words.slice(...range), tokens: text.tokens.slice(...range) };
}

function toSide(whole: EncodedText): Side {
  const text = whole.words.length > MAXIMUM_WORDS ? wordsBetween(whole, 0, MAXIMUM_WORDS) : whole;
  return { text, pooled: undefined };
}

/** Four sums, so that no addition waits for the one before it. */
function dot(a: Float32Array, b: Float32Array): number {
  let [first, second, third, fourth] = [0, 0, 0, 0];
  let at = 0;
  for (; at + 4 <= a.length; at += 4) {
    first += a[at] * b[at];
    second += a[at + 1] * b[at + 1];
    third += a[at + 2] * b[at + 2];
    fourth += a[at + 3] * b[at + 3];
  }
  for (; at < a.length; at++) first += a[at] * b[at];
  return first + second + third + fourth;
}
