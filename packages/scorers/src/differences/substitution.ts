// "A man plays the guitar" and "A man plays football" share most of their words, yet people rate
// them far apart: each has a plain word that the other lacks. The constants were chosen on the
// development set of the STS benchmark and on SNLI, with a charge for what true translations
// lose. pack-builder/python/salience.py learns the direction, and repeats the formula.
import type { Word } from "../encoder.js";
import { UNKNOWN_RANK } from "../encoders/lookup.js";
import type { Closest } from "../pairing/closest.js";
import { projector } from "./direction.js";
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
/** Phrases of up to three words are often idioms, and lose nothing. From six, the loss is in full. */
const WORDS = { idiom: 3, sentence: 6 };
/** The cost of what both texts lack (a geometric mean), and of what either does (a plain one). */
const COST = { both: 0.05, either: 0.15 };

const project = /* @__PURE__ */ projector(SALIENCE);

/** How much of the score of `weighted` is lost for words that only one text has. */
export function substitutionLoss(
  score: number,
  closest: Closest,
  source: Entries,
  target: Entries,
): number {
  const words = (source.length + target.length) / 2;
  if (words <= WORDS.idiom) return 0;
  const ours = missingShare(source, closest.ofRows);
  const theirs = missingShare(target, closest.ofColumns);
  const onset = Math.min(1, (words - WORDS.idiom) / (WORDS.sentence - WORDS.idiom));
  const cost = COST.both * Math.sqrt(ours * theirs) + (COST.either * score * (ours + theirs)) / 2;
  return (cost * onset) / Math.max(words, WORDS.sentence);
}

/** The weighted mean of salience × lack. */
function missingShare(entries: Entries, closest: Float32Array): number {
  let missing = 0;
  let total = 0;
  for (let at = 0; at < entries.length; at++) {
    const entry = entries[at];
    const weight = wordTable.get(entry, WEIGHT);
    total += weight;
    if (weight < LIGHTEST || closest[at] >= PRESENT) continue;
    if (wordTable.get(entry, WORD_SALIENCE) === UNSET) {
      wordTable.set(entry, WORD_SALIENCE, salienceOf(wordTable.words[entry]));
    }
    missing += weight * wordTable.get(entry, WORD_SALIENCE) * (PRESENT - closest[at]);
  }
  return missing / total;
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
