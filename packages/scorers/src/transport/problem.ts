import { inputError } from "@clsts/errors";
import { type EncodedText, knownWords, type Word } from "../encoder.js";
import { LazyText } from "../lazy-text.js";
import { MAXIMUM_SHAPE_WORDS } from "../limits.js";
import type { TransportOptions } from "./options.js";

/** Moving one text's known words onto another's. */
export interface Problem {
  readonly texts: readonly [source: EncodedText, target: EncodedText];
  /** Each word's mass. A side's masses add up to 1. */
  readonly marginals: { readonly source: number[]; readonly target: number[] };
}

/** A text's distinct known words, and how often each occurs. */
interface Bag {
  readonly text: EncodedText;
  readonly counts: number[];
  /** Their masses under each choice of weights that was asked for. */
  count?: number[];
  frequency?: number[];
}

/** Up to this many words, scanning for a repeat is faster than filling a map. */
const MAXIMUM_SCANNED_WORDS = 100;

/**
 * Exact search weighs each text and then poses hundreds of problems with it, so weighing keeps the
 * bag. For a text that is scored once, an entry would cost more than the bag.
 */
const bags = new WeakMap<EncodedText, Bag>();

/** `null` when a text has no known word. */
export function poseProblem(
  source: EncodedText,
  target: EncodedText,
  options: TransportOptions,
): Problem | null {
  const texts = [knownWords(source), knownWords(target)] as const;
  if (texts.some(({ words }) => words.length === 0)) return null;
  return {
    texts,
    marginals: { source: massesOf(texts[0], options), target: massesOf(texts[1], options) },
  };
}

/** The same problem with each repeated word once, which has the same cost and is smaller. */
export function poseMerged(
  source: EncodedText,
  target: EncodedText,
  options: TransportOptions,
): Problem | null {
  const first = bagOf(source);
  const second = bagOf(target);
  if (first.text.words.length === 0 || second.text.words.length === 0) return null;
  return {
    texts: [first.text, second.text],
    marginals: { source: massesOfBag(first, options), target: massesOfBag(second, options) },
  };
}

/**
 * The merged problem for Gromov-Wasserstein, or `null` when a text has only one distinct word: it
 * has no inner distances then, and any two such texts would be a perfect match.
 */
export function poseShapes(
  source: EncodedText,
  target: EncodedText,
  options: TransportOptions,
): Problem | null {
  const problem = poseMerged(source, target, options);
  const sizes = problem?.texts.map(({ words }) => words.length) ?? [0];
  const most = Math.max(...sizes);
  if (most <= MAXIMUM_SHAPE_WORDS) return Math.min(...sizes) > 1 ? problem : null;
  const message = `A text has ${most} distinct words, and gromov takes at most ${MAXIMUM_SHAPE_WORDS}. Split it into paragraphs or sentences.`;
  throw inputError("CLSTS_TEXT_TOO_LONG", message);
}

function bagOf(whole: EncodedText): Bag {
  return bags.get(whole) ?? collectBag(whole);
}

function collectBag(whole: EncodedText): Bag {
  const places = whole.words.length > MAXIMUM_SCANNED_WORDS ? new Map<Word, number>() : undefined;
  const positions: number[] = [];
  const words: Word[] = [];
  const counts: number[] = [];
  for (let position = 0; position < whole.words.length; position++) {
    const word = whole.words[position];
    if (!word.known) continue;
    const place = places ? (places.get(word) ?? -1) : words.indexOf(word);
    if (place < 0) {
      places?.set(word, words.length);
      positions.push(position);
      words.push(word);
      counts.push(1);
    } else counts[place]++;
  }
  const text = new LazyText(words, () => positions.map((position) => whole.tokens[position]));
  return { text, counts, count: undefined, frequency: undefined };
}

function massesOfBag(bag: Bag, { weights }: TransportOptions): number[] {
  const { text, counts } = bag;
  if (weights === "frequency") {
    bag.frequency ??= toShares(counts.map((count, place) => count * text.words[place].weight));
    return bag.frequency;
  }
  bag.count ??= toShares(counts);
  return bag.count;
}

/** For each token, its word's merged mass where the word first occurs, and 0 elsewhere. */
export function mergedWeights(whole: EncodedText, options: TransportOptions): number[] {
  const bag = bagOf(whole);
  bags.set(whole, bag);
  const masses = massesOfBag(bag, options);
  let next = 0;
  return whole.words.map((word) => (word === bag.text.words[next] ? masses[next++] : 0));
}

function massesOf({ words }: EncodedText, { weights }: TransportOptions): number[] {
  return toShares(words.map((word) => (weights === "frequency" ? word.weight : 1)));
}

function toShares(weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  // `map` would start an array of integers, and convert it at the first fraction.
  const shares: number[] = [];
  for (const weight of weights) shares.push(weight / total);
  return shares;
}
