// One text denies what the other states. Most negations that only one side has are another way to
// say the same, as "failed to" and "konnte nicht", and the catalogue shows which words do that.
import type { Span } from "@clsts/scorers";
import { isPastProof } from "./burden.js";
import type { Test } from "./concordance.js";
import {
  denies,
  highest,
  OTHER_SIDE,
  type Pair,
  QUOTE,
  type Side,
  type SideName,
  weightedMean,
} from "./pair.js";
import { type Surroundings, surplusOf } from "./surroundings.js";
import type { Suspicion } from "./suspicion.js";

// Degrees of negativity.
const NEGATIVE = 0.8;
const SOMEWHAT_NEGATIVE = 0.4;
/** A similarity. */
const LINKED = 0.55;
/** The weight of an ordinary noun. */
const FULL_WEIGHT = 60;
/**
 * Model-written. Beside these English words a negation often comes or goes with no harm: "too
 * large" is "not enough", and "check that it is not" is "check whether it is".
 */
const HEDGES = {
  source:
    /\b(?:check|verify|ensure|make sure|forget|no (?:longer|more)|yet|until|but not|other than|enough|neither)\b|, not\b/i,
  target:
    /\b(?:too|at (?:most|least)|errors?|instead|still|keep|only|except|unless|until|before|rather|avoid|prevent|default|whether)\b/i,
};
/**
 * Model-written. These English sources are often put with a negation: "ambiguous" is "not unique",
 * and a command that prints "setting permissions" has failed to.
 */
const IMPLIES_NEGATION =
  /^(?:warning: |[a-z]+ing )|\b(?:requires?|ambiguous|all but|conflicting|ignor(?:e|es|ed|ing))\b/;
/** Other negative words, such as "only" or "offline", are too often put without a negation. */
const FAILURE = /^(?:unable|failed|impossible|invalid|illegal)$/;
const QUESTION = /[?？؟]/;
const HAS_SURPLUS: Record<SideName, Test> = {
  source: (pair) => surplusOf(pair, "source") > 0,
  target: (pair) => surplusOf(pair, "target") > 0,
};
const HAS_NEGATION: Record<SideName, Test> = {
  source: ({ source }) => source.negations.length > 0,
  target: ({ target }) => target.negations.length > 0,
};

export function suspectNegations(pair: Pair, surroundings: Surroundings): Suspicion[] {
  // Running text is reworded so freely that only what the finder reports is worth weighing.
  if (surroundings.isProse && !denies(pair, "negation")) return [];
  return (["source", "target"] as const).flatMap((side) => {
    const found = pair.denials.find((denial) => denial.kind === "negation" && denial[side]);
    const span = found?.[side] ?? unansweredWords(pair, side);
    if (!span || (surroundings.isProse && isPastProof(pair, side))) return [];
    if (isOnlyMentioned(pair, side, span)) return [];
    if (side === "target" && IMPLIES_NEGATION.test(pair.source.prose)) return [];
    const evidence = gatherEvidence(pair, side, span, found?.certainty ?? 0, surroundings);
    return [{ kind: "negation", evidence, [side]: span }];
  });
}

/** A keyword such as "never" that both texts quote, or the "nº" or "no." of a number. */
function isOnlyMentioned(pair: Pair, side: SideName, { first }: Span): boolean {
  const { text, start } = pair[side].text.tokens[first];
  const isQuoted = QUOTE.test(pair[side].prose[start - 1] ?? "") && text.length > 3;
  const isNumber = text.endsWith("º") || /^no\. [\p{Ll}\d]/u.test(pair[side].prose.slice(start));
  return isNumber || (isQuoted && pair[OTHER_SIDE[side]].prose.includes(text));
}

/** A negation too many, or in the source a word such as "unable" that nothing negative translates. */
function unansweredWords(pair: Pair, side: SideName): Span | undefined {
  const [own, other] = [pair[side], pair[OTHER_SIDE[side]]];
  if (surplusOf(pair, side) > 0) {
    const words = own.negations[own.negations.length - 1];
    return { first: words[0], last: words[words.length - 1] };
  }
  if (side === "target" || other.negations.length > 0) return undefined;
  const at = own.text.words.findIndex(({ form }) => FAILURE.test(form));
  if (at < 0 || other.degrees.some((degree) => degree >= NEGATIVE)) return undefined;
  return { first: at, last: at };
}

function gatherEvidence(
  pair: Pair,
  side: SideName,
  { first, last }: Span,
  certainty: number,
  surroundings: Surroundings,
): Suspicion["evidence"] {
  const otherSide = OTHER_SIDE[side];
  const [own, other] = [pair[side], pair[otherSide]];
  const { concordance } = surroundings;
  const fit = surroundings.fitOf(pair);
  const [ourNegators, theirNegators] = [own.negations.flat(), other.negations.flat()];
  const negates = (text: Side, at: number) =>
    (text === own ? ourNegators : theirNegators).includes(at);
  const rest = own.stems.map((_, at) => at !== first && at !== last && !negates(own, at));
  const isRest = (at: number) => rest[at];
  const shareOf = (name: SideName, at: number, test: Test) =>
    concordance.share(name, pair[name].stems[at], fit.accused, test);
  const isLopsided = HAS_SURPLUS[side];
  const isAnswered = HAS_NEGATION[otherSide];

  // Whether a word of the other text may be what says the negation there.
  const spare = other.stems.map((_, at) => 1 - fit.closestAmong(otherSide, at, isRest));
  const habits = other.stems.map((_, at) => shareOf(otherSide, at, isLopsided));
  // Negative words that translate each other, as "off" and "aus", answer no negation.
  const [ours, theirs] = [own.degrees, other.degrees];
  const isOurNegative = (at: number) => ours[at] >= SOMEWHAT_NEGATIVE && isRest(at);
  const isTheirNegative = (at: number) => theirs[at] >= SOMEWHAT_NEGATIVE && !negates(other, at);
  const links = theirs.map((degree, at) =>
    degree === 0 ? 0 : fit.closestAmong(otherSide, at, isOurNegative),
  );
  const degreeOf = (at: number) => (negates(other, at) || links[at] >= LINKED ? 0 : theirs[at]);
  const ownDegreeOf = (at: number) =>
    ours[at] > 0 && isRest(at) && fit.closestAmong(side, at, isTheirNegative) < LINKED
      ? ours[at]
      : 0;
  const massOf = ({ text }: Side, at: number) => Math.min(1, text.words[at].weight / FULL_WEIGHT);
  const lackOf = (at: number) => (isRest(at) ? massOf(own, at) * (1 - fit.closest[side][at]) : 0);

  return {
    isInSource: Number(side === "source"),
    certainty,
    isNegator: Number(negates(own, first)),
    isAffixed: Number(own.affixed.includes(first)),
    ownNegations: Math.min(3, own.negations.length),
    otherNegations: Math.min(2, other.negations.length),
    affixSurplus: Math.sign(own.affixed.length - other.affixed.length),
    hasOpposite: Number(denies(pair, "opposite")),
    ownNegativity: highest(own, ownDegreeOf),
    otherNegativity: highest(other, degreeOf),
    spareNegativity: highest(other, (at) => degreeOf(at) * (1 - links[at])),
    otherHabit: Math.max(...habits),
    spareHabit: highest(other, (at) => habits[at] * spare[at]),
    ownHabit: highest(own, (at) => (isRest(at) ? shareOf(side, at, isLopsided) : 0)),
    negatorHabit: shareOf(side, first, isLopsided),
    negatorAnswered: shareOf(side, first, isAnswered),
    // As "удалось" is when its "не" is lost.
    widowed: highest(other, (at) => (negates(other, at) ? 0 : shareOf(otherSide, at, isAnswered))),
    ownAnswered: highest(own, (at) => (isRest(at) ? shareOf(side, at, isAnswered) : 0)),
    negativeHabit: highest(other, (at) => degreeOf(at) * habits[at]),
    // A negative word with no counterpart may be the one that was negated, in one word.
    fusedNegativity: highest(other, (at) => degreeOf(at) * spare[at]),
    hasAffixed: Number(other.affixed.length > 0),
    stretch:
      Math.tanh(surroundings.stretch(pair.source, pair.target)) * (side === "source" ? 1 : -1),
    negatorLink: fit.closestAmong(side, first, (at) => !negates(other, at)),
    surplusRate: Math.sqrt(surroundings.surplusRate(side)),
    ownCover: weightedMean(own, (at) => (isRest(at) ? fit.closest[side][at] : undefined)),
    otherCover: fit.cover(otherSide),
    nearLack: highest(own, (at) => (at >= first - 2 && at <= last + 2 ? lackOf(at) : 0)),
    mostSpare: highest(other, (at) => massOf(other, at) * spare[at]),
    spareUnknown: highest(other, (at) => (other.text.words[at].known ? 0 : spare[at])),
    spareUnseen: highest(other, (at) => (fit.counts[otherSide][at] > 0 ? 0 : spare[at])),
    witnesses: Math.log1p(Math.min(30, fit.counts[side][first])),
    isHedged: Number(HEDGES[side].test(pair.source.prose)),
    isQuestion: Number(QUESTION.test(own.prose) || QUESTION.test(other.prose)),
    words: Math.log(own.size + other.size),
  };
}
