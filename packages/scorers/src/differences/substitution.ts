// "A man plays the guitar" and "A man plays football" share most of their words, yet people rate
// them far apart: each has a plain word that the other lacks, or links to one that excludes it. The
// constants were chosen on the development set of the STS benchmark and on SNLI, with a charge for
// what true translations lose. pack-builder/python/salience.py learns the directions, and repeats
// the formula.
import type { Matrix } from "@clsts/kernels";
import { CONTRAST_WIDTH, GIST_WIDTH, HAS_TRAITS, TRAITS_WIDTH } from "@clsts/kernels/internal";
import { UNKNOWN_RANK } from "../encoders/lookup.js";
import type { LinkedPair } from "../pairing/linked-pair.js";
import { pairArena } from "../pairing/pair-arena.js";
import { decodeBytes, Layer } from "../table/layer.js";
import type { Entries, WordTable } from "../table/word-table.js";
import { CONTRAST, GIST, SALIENCE } from "./salience-weights.js";
import { SHIPPED_SPACE } from "./space.js";

/** A word whose closest word on the other side is under this similarity is partly missing there. */
const PRESENT = 0.6;
/** Articles and prepositions come and go in translation. */
const LIGHTEST = 12;
/** The weight of a very rare word in the shipped packs. It bounds what another pack's word costs. */
const HEAVIEST = 120;
/** What any listed word has of the trust that the commonest word's vector gets. */
const LEAST_TRUST = 0.15;
/** Phrases of three words or so are often idioms, and lose nothing. */
const ONSET = { from: 3.5, to: 4.5 };
/** The longer the texts, the better their links alone tell how close they are. */
const FADE = { from: 6, to: 20 };
/** The cost of missing words, and of a score above the gists' cosine. Contrasts count in full. */
const COST = { missing: 0.04, gist: 0.08 };
/** About the most that those cost a true translation, which so keeps its score. */
const ALLOWANCE = 0.11;
/**
 * "Dog" and "cat" are about as similar as "kid" and "niño", yet only the second two are one thing.
 * Words that exclude each other lie apart along a few learned directions, and synonyms do not.
 * These are the log odds of such a contrast, before the two words' own parts.
 */
const CONTRAST_PRIOR = { base: -8.8, perSimilarity: 6 };

let directions: Layer | undefined;

/** How much of the score of `weighted` is lost for what only one text says. */
export function substitutionLoss(score: number, pair: LinkedPair): number {
  const { similarities, sourceEntries: source, targetEntries: target, targetOf } = pair;
  const share = chargedShare((source.length + target.length) / 2);
  if (share === 0) return 0;
  const cost = costOfWords(score, similarities, source, target);
  if (Number.isNaN(cost)) return 0;
  const { kernels, views } = pairArena().table;
  if (targetOf !== views.solver) views.solver.set(targetOf);
  const { base, perSimilarity } = CONTRAST_PRIOR;
  const contrasts = kernels.weighContrasts(source.length, target.length, base, perSimilarity);
  return share * Math.max(0, cost + contrasts - ALLOWANCE);
}

/**
 * The least that is lost, however the words are linked. Exact search relies on this: what is left
 * never falls as `score` or a similarity rises.
 */
export function leastSubstitutionLoss(
  score: number,
  similarities: Matrix,
  source: Entries,
  target: Entries,
): number {
  const share = chargedShare((source.length + target.length) / 2);
  if (share === 0) return 0;
  const cost = costOfWords(score, similarities, source, target);
  return Number.isNaN(cost) ? 0 : share * Math.max(0, cost - ALLOWANCE);
}

/**
 * Links miss that "a puppy chases a ball" is nearer to "a dog plays" than to "a boy reads". A text's
 * gist sees it: the weighted sum of its words along a few learned directions. The cost is NaN if a
 * text has none, as in a space that the directions were not learned for.
 */
function costOfWords(
  score: number,
  similarities: Matrix,
  source: Entries,
  target: Entries,
): number {
  if (source.length === 0 || target.length === 0) return Number.NaN;
  const arena = pairArena();
  const { table } = arena;
  describeAll(table, source);
  describeAll(table, target);
  arena.select(source, target);
  arena.findClosest(similarities);
  table.kernels.survey(source.length, target.length, PRESENT);
  const { survey } = table.views;
  return COST.missing * survey[0] + COST.gist * (score - survey[1]);
}

/** How much of the cost is charged where the texts have this many words on average. */
export function chargedShare(words: number): number {
  return ramp(words, ONSET) * (1 - ramp(words, FADE));
}

/** From 0 at `from` to 1 at `to`. */
export function ramp(value: number, { from, to }: { from: number; to: number }): number {
  return Math.max(0, Math.min(1, (value - from) / (to - from)));
}

function describeAll(table: WordTable, entries: Entries): void {
  for (let at = 0; at < entries.length; at++) {
    if (!(table.done[entries[at]] & HAS_TRAITS)) describe(table, entries[at]);
  }
}

/** Gives an entry its gist, its contrast and its salience. A light or unknown word has none. */
function describe(table: WordTable, entry: number): void {
  const { traits } = table.views;
  const start = entry * TRAITS_WIDTH;
  const salience = start + GIST_WIDTH + CONTRAST_WIDTH;
  directions ??= new Layer(
    [...GIST, ...CONTRAST, SALIENCE].map(({ scale, weights }) => ({
      scale,
      weights: decodeBytes(weights),
    })),
  );
  const weight = table.weights[entry];
  const counts = table.isKnown(entry) && weight >= LIGHTEST;
  const vector = counts && table.spaceOf(entry) === SHIPPED_SPACE ? table.vectorOf(entry) : null;
  if (vector?.length === directions.depth) directions.apply(vector, traits.byteOffset + 4 * start);
  else traits.fill(0, start, salience + 1);
  traits[salience] = counts ? salienceOf(weight, table.rankOf(entry), traits[salience]) : 0;
  table.done[entry] |= HAS_TRAITS;
}

/**
 * What it says that a word has no match. A rare word's vector often misses its true translation,
 * and a common word's seldom does. A learned direction says which kinds of word matter most.
 */
function salienceOf(weight: number, rank: number | undefined, leaning: number): number {
  if (rank === undefined) return 0;
  const commonness = Math.max(0, 1 - Math.log(2 + rank) / Math.log(2 + UNKNOWN_RANK));
  return Math.min(weight, HEAVIEST) * (LEAST_TRUST + commonness) * Math.exp(leaning);
}
