// "A man plays the guitar" and "A man plays football" share most of their words, yet people rate
// them far apart: each has a plain word that the other lacks, or links to one that excludes it. The
// constants were chosen on the development set of the STS benchmark and on SNLI, with a charge for
// what true translations lose. pack-builder/python/salience.py learns the directions, and repeats
// the formula.

import type { Matrix } from "@clsts/kernels";
import { CONTRAST_WIDTH, GIST_WIDTH, HAS_TRAITS, TRAITS_WIDTH } from "@clsts/kernels/internal";
import {
  ALLOWANCE,
  CONTRAST_BASE,
  CONTRAST_PER_SIMILARITY,
  FADE_FROM,
  FADE_TO,
  GIST_COST,
  HEAVIEST,
  LEAST_TRUST,
  LIGHTEST,
  MISSING_COST,
  ONSET_FROM,
  ONSET_TO,
  PRESENT,
  UNKNOWN_RANK,
} from "../constants.js";
import type { LinkedPair } from "../pairing/linked-pair.js";
import { pairArena } from "../pairing/pair-arena.js";
import { decodeBytes, Layer } from "../table/layer.js";
import type { Entries, WordTable } from "../table/word-table.js";
import { CONTRAST, GIST, SALIENCE } from "./salience-weights.js";
import { SHIPPED_SPACE } from "./space.js";

const ONSET = { from: ONSET_FROM, to: ONSET_TO };
const FADE = { from: FADE_FROM, to: FADE_TO };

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
  const contrasts = kernels.weighContrasts(
    source.length,
    target.length,
    CONTRAST_BASE,
    CONTRAST_PER_SIMILARITY,
  );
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
  return MISSING_COST * survey[0] + GIST_COST * (score - survey[1]);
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
  const layer = salienceLayer();
  const weight = table.weights[entry];
  const counts = table.isKnown(entry) && weight >= LIGHTEST;
  const vector = counts && table.spaceOf(entry) === SHIPPED_SPACE ? table.vectorOf(entry) : null;
  const traits = vector?.length === layer.depth ? layer.apply(vector) : layer.output.fill(0);
  const salience = GIST_WIDTH + CONTRAST_WIDTH;
  traits[salience] = counts ? salienceOf(weight, table.rankOf(entry), traits[salience]) : 0;
  // A helper thread may be reading them, so only what is final goes in.
  table.views.traits.set(traits, entry * TRAITS_WIDTH);
  table.done[entry] |= HAS_TRAITS;
}

export function salienceLayer(): Layer {
  directions ??= new Layer(
    [...GIST, ...CONTRAST, SALIENCE].map(({ scale, weights }) => ({
      scale,
      weights: decodeBytes(weights),
    })),
  );
  return directions;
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
