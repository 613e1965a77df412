// "A man plays the guitar" and "A man plays football" share most of their words, yet people rate
// them far apart: each has a plain word that the other lacks, or links to one that excludes it. The
// constants were chosen on the development set of the STS benchmark and on SNLI, with a charge for
// what true translations lose. pack-builder/python/salience.py learns the directions, and repeats
// the formula.
import type { Word } from "../encoder.js";
import { UNKNOWN_RANK } from "../encoders/lookup.js";
import type { Closest } from "../pairing/closest.js";
import { pairArena } from "../pairing/pair-arena.js";
import { contrastOf, contrastParts } from "./contrast.js";
import { projector } from "./direction.js";
import { Gist, gistParts } from "./gist.js";
import type { LinkedPair } from "./linked-pair.js";
import { SALIENCE } from "./salience-weights.js";
import { type Entries, UNSET, WEIGHT, WORD_SALIENCE, wordTable } from "./word-table.js";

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

const project = /* @__PURE__ */ projector(SALIENCE);
const sourceGist = /* @__PURE__ */ new Gist();
const targetGist = /* @__PURE__ */ new Gist();

/** How much of the score of `weighted` is lost for what only one text says. */
export function substitutionLoss(score: number, pair: LinkedPair): number {
  const { similarities, sourceEntries: source, targetEntries: target } = pair;
  const share = chargedShare((source.length + target.length) / 2);
  if (share === 0) return 0;
  const cost = costOfWords(score, pairArena().closest(similarities), source, target);
  return cost === undefined ? 0 : share * Math.max(0, cost + costOfLinks(pair) - ALLOWANCE);
}

/**
 * The least that is lost, however the words are linked. Exact search relies on this: what is left
 * never falls as `score` or a similarity rises.
 */
export function leastSubstitutionLoss(
  score: number,
  closest: Closest,
  source: Entries,
  target: Entries,
): number {
  const share = chargedShare((source.length + target.length) / 2);
  if (share === 0) return 0;
  const cost = costOfWords(score, closest, source, target);
  return cost === undefined ? 0 : share * Math.max(0, cost - ALLOWANCE);
}

/** It is `undefined` in a space that the costs were not chosen for. */
function costOfWords(
  score: number,
  closest: Closest,
  source: Entries,
  target: Entries,
): number | undefined {
  const missing =
    survey(source, closest.ofRows, sourceGist) / wordTable.totalWeight(source) +
    survey(target, closest.ofColumns, targetGist) / wordTable.totalWeight(target);
  const gist = sourceGist.cosine(targetGist);
  return gist === undefined ? undefined : (COST.missing * missing) / 2 + COST.gist * (score - gist);
}

/** The part of the score that comes from links between contrasting words. Both texts are surveyed. */
function costOfLinks({ similarities, targetOf, sourceEntries, targetEntries }: LinkedPair): number {
  const sourceTotal = wordTable.totalWeight(sourceEntries);
  const targetTotal = wordTable.totalWeight(targetEntries);
  let cost = 0;
  for (let row = 0; row < similarities.rows; row++) {
    const column = targetOf[row];
    if (column < 0) continue;
    const ours = sourceEntries[row];
    const theirs = targetEntries[column];
    const similarity = similarities.data[row * similarities.columns + column];
    if (similarity <= 0 || !isSalient(ours) || !isSalient(theirs)) continue;
    const shares =
      wordTable.get(ours, WEIGHT) / sourceTotal + wordTable.get(theirs, WEIGHT) / targetTotal;
    cost += (shares / 2) * similarity * contrastOf(ours, theirs, similarity);
  }
  return cost;
}

/** Whether a word of a surveyed text is weighty and known. */
function isSalient(entry: number): boolean {
  return wordTable.get(entry, WORD_SALIENCE) > 0;
}

/** How much of the cost is charged where the texts have this many words on average. */
export function chargedShare(words: number): number {
  return ramp(words, ONSET) * (1 - ramp(words, FADE));
}

/** From 0 at `from` to 1 at `to`. */
export function ramp(value: number, { from, to }: { from: number; to: number }): number {
  return Math.max(0, Math.min(1, (value - from) / (to - from)));
}

/** Gives the sum of weight × salience × lack over a text's weighty words, and fills `gist`. */
function survey(entries: Entries, closest: Float32Array, gist: Gist): number {
  gist.clear();
  let missing = 0;
  for (let at = 0; at < entries.length; at++) {
    const entry = entries[at];
    const weight = wordTable.get(entry, WEIGHT);
    if (weight < LIGHTEST) continue;
    if (wordTable.get(entry, WORD_SALIENCE) === UNSET) {
      wordTable.set(entry, WORD_SALIENCE, salienceOf(wordTable.words[entry]));
      gistParts.store(entry);
      contrastParts.store(entry);
    }
    gist.add(entry, weight);
    missing += weight * wordTable.get(entry, WORD_SALIENCE) * Math.max(0, PRESENT - closest[at]);
  }
  return missing;
}

/**
 * What it says that a word has no match. A rare word's vector often misses its true translation,
 * and a common word's seldom does. A learned direction says which kinds of word matter most.
 */
function salienceOf(word: Word): number {
  const { known, weight, rank } = word;
  if (!known || rank === undefined) return 0;
  const commonness = Math.max(0, 1 - Math.log(2 + rank) / Math.log(2 + UNKNOWN_RANK));
  return Math.min(weight, HEAVIEST) * (LEAST_TRUST + commonness) * Math.exp(project(word) ?? 0);
}
