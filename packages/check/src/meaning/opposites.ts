// A word stands where its opposite should. The vectors suggest it, and the catalogue decides: one
// that elsewhere has "deaktivieren" for "disable" convicts it under "enable".

import { dice } from "@clsts/kernels/internal";
import type { Word } from "@clsts/scorers";
import { haveOpposedPrefixes, oppositionsOf } from "@clsts/scorers/internal";
import type { Fit } from "./fit.js";
import {
  denies,
  OTHER_SIDE,
  outside,
  type Pair,
  type Selection,
  type Side,
  type SideName,
  similaritiesOf,
  surplusOf,
  weightedMean,
} from "./pair.js";
import type { Surroundings } from "./surroundings.js";
import type { Suspicion } from "./suspicion.js";

/** Lighter words are articles and the like. */
const LEAST_WEIGHT = 10;
/** A word with a counterpart this close is translated. */
const TRANSLATED = 0.8;
/** Log odds of being opposites: the range that is told apart, and the least that is suspect. */
const OPPOSITION = { least: -6, suspect: -1.5, most: 8 };
/**
 * In a longer text, only the finder of opposites knows which words stand in each other's place.
 * So it is in running text, whose words have no usual renderings.
 */
const MOST_WORDS = 14;
/** A weaker rendering is chance. */
const LEAST_STRENGTH = 0.3;
/** Negative prefixes that are written apart, or that a pack cuts off. */
const LOOSE_PREFIX = /^(?:non|off|غیر|غير|गैर|비|非)$/;
/** A degree of negativity. */
const NEGATIVE = 0.5;

/** A word with no close counterpart. */
interface Stray {
  readonly at: number;
  readonly word: Word;
  /** What the catalogue usually has for it, if this entry lacks that. */
  readonly expected: Word | undefined;
  readonly strength: number;
}

export function suspectOpposites(pair: Pair, surroundings: Surroundings): Suspicion[] {
  const isLabel = !surroundings.isProse && pair.source.size <= MOST_WORDS;
  if (!isLabel && !denies(pair, "opposite")) return [];
  return gatherSuspicions(pair, isLabel, surroundings);
}

function gatherSuspicions(pair: Pair, isLabel: boolean, surroundings: Surroundings): Suspicion[] {
  const found = pair.denials.filter(({ kind }) => kind === "opposite");
  const fit = surroundings.fitOf(pair);
  const rows = loosePlaces(fit, "source", isLabel, found);
  const columns = loosePlaces(fit, "target", isLabel, found);
  if (rows.length === 0 || columns.length === 0) return [];
  const ours = rows.map((at) => strayAt(fit, "source", at, surroundings));
  const theirs = columns.map((at) => strayAt(fit, "target", at, surroundings));

  const wordOf = ({ word }: Stray) => word;
  const expectedOf = ({ expected, word }: Stray) => expected ?? word;
  const oddsOf = (words: Word[], others: Word[]) => oppositionsOf(words, others, OPPOSITION.least);
  const expects = ({ expected }: Stray) => expected !== undefined;
  const direct = oddsOf(ours.map(wordOf), theirs.map(wordOf));
  const inSource = theirs.some(expects) ? oddsOf(ours.map(wordOf), theirs.map(expectedOf)) : direct;
  const inTarget = ours.some(expects) ? oddsOf(ours.map(expectedOf), theirs.map(wordOf)) : direct;
  const suspicions: Suspicion[] = [];
  for (const [row, one] of ours.entries()) {
    for (const [column, other] of theirs.entries()) {
      const finding = found.find(
        ({ source, target }) => source?.first === one.at && target?.first === other.at,
      );
      const capped = (odds: number[][]) => Math.min(OPPOSITION.most, odds[row][column]);
      const opposition = capped(direct);
      const sourceOpposition = other.expected ? capped(inSource) : OPPOSITION.least;
      const targetOpposition = one.expected ? capped(inTarget) : OPPOSITION.least;
      const isPrefixed =
        differByPrefix(one.word, other.expected, pair.source.text.language) ||
        differByPrefix(other.word, one.expected, pair.target.text.language);
      const strongest = Math.max(opposition, sourceOpposition, targetOpposition);
      if (!finding && !isPrefixed && strongest < OPPOSITION.suspect) continue;
      if (isNegatedByPrefix(pair.target, other.at) && pair.source.degrees[one.at] >= NEGATIVE)
        continue;
      suspicions.push({
        kind: "opposite",
        source: finding?.source ?? { first: one.at, last: one.at },
        target: finding?.target ?? { first: other.at, last: other.at },
        evidence: {
          certainty: finding?.certainty ?? 0,
          opposition,
          sourceOpposition,
          targetOpposition,
          isPrefixed: Number(isPrefixed),
          ...contextOf(pair, one, other, surroundings),
        },
      });
    }
  }
  return suspicions;
}

function loosePlaces(fit: Fit, side: SideName, isLabel: boolean, found: Pair["denials"]): number[] {
  const { weights } = fit[side];
  const reported = found.map((finding) => finding[side]?.first);
  const places: number[] = [];
  for (let at = 0; at < weights.length; at++) {
    const isLoose = isLabel && weights[at] >= LEAST_WEIGHT && fit.closest[side][at] < TRANSLATED;
    if (isLoose || reported.includes(at)) places.push(at);
  }
  return places;
}

function strayAt(fit: Fit, side: SideName, at: number, { concordance }: Surroundings): Stray {
  const usual = concordance.usualRendering(side, fit[side].stems[at], fit.accused);
  const isLacking =
    usual &&
    usual.strength >= LEAST_STRENGTH &&
    !fit[OTHER_SIDE[side]].stems.includes(usual.witness.stems[usual.at]);
  return {
    at,
    word: fit[side].text.words[at],
    expected: isLacking ? usual.witness.text.words[usual.at] : undefined,
    strength: isLacking ? usual.strength : 0,
  };
}

function isBesideNegation({ negations, affixed }: Side, at: number): boolean {
  return [...negations.flat(), ...affixed].some(
    (place) => place !== at && Math.abs(place - at) <= 2,
  );
}

/** Then "disabled" rightly stands against the word for "enabled". */
function isNegatedByPrefix({ text }: Side, at: number): boolean {
  return at > 0 && LOOSE_PREFIX.test(text.words[at - 1].form.normalize());
}

function differByPrefix(word: Word, other: Word | undefined, language?: string | null): boolean {
  return Boolean(other && language && haveOpposedPrefixes(word.form, other.form, language));
}

/** The words that are no form of the one at a place. */
function unlike({ stems }: Side, at: number): Selection {
  return stems.map((stem) => stem !== stems[at]);
}

/** The evidence that does not depend on whether the two words can be opposites. */
function contextOf(pair: Pair, one: Stray, other: Stray, surroundings: Surroundings) {
  const { source, target } = pair;
  const similarities = similaritiesOf(pair);
  const fit = surroundings.fitOf(pair);
  const [row, column] = [one.at, other.at];
  const counts = [fit.counts.source[row], fit.counts.target[column]] as const;
  const together = surroundings.concordance.countTogether(
    source.stems[row],
    target.stems[column],
    fit.accused,
  );
  const coverWithout = (side: SideName, left: number) =>
    weightedMean(pair[side], fit.closest[side], outside(pair[side], left), TRANSLATED);
  return {
    similarity: similarities.data[row * similarities.columns + column],
    association: dice(together, ...counts),
    together: Math.log1p(Math.min(4, together)),
    sourceCount: Math.log1p(Math.min(20, counts[0])),
    targetCount: Math.log1p(Math.min(20, counts[1])),
    sourceStrength: one.strength,
    targetStrength: other.strength,
    sourceRival: fit.closestAmong("source", row, unlike(target, column)),
    targetRival: fit.closestAmong("target", column, unlike(source, row)),
    sourceCover: coverWithout("source", row),
    targetCover: coverWithout("target", column),
    isNegatedOnce: Number(surplusOf(pair, "source") !== 0),
    negativityGap: Math.abs(source.degrees[row] - target.degrees[column]),
    negativityOfBoth: Math.min(Math.max(...source.degrees), Math.max(...target.degrees)),
    weight: Math.log(Math.max(1, Math.min(one.word.weight, other.word.weight))),
    rank: Math.log(2 + Math.min(one.word.rank ?? 0, other.word.rank ?? 0)),
    // A prefix that was cut off, or a negator, may turn either word round.
    isBesideNegation: Number(isBesideNegation(source, row) || isBesideNegation(target, column)),
    wordSurplus: Math.tanh((target.size - source.size) / 3),
    areKnown: Number(one.word.known && other.word.known),
    stretch: Math.abs(surroundings.stretch(source, target)),
    words: Math.log(source.size + target.size),
  };
}
