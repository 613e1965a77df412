// One text denies what the other states. Most negations that only one side has are another way to
// say the same, as "failed to" and "konnte nicht", and the catalogue shows which words do that.
import type { Span } from "@clsts/scorers";
import { EntryColumn } from "@clsts/scorers/internal";
import { isPastProof } from "./burden.js";
import { type Concordance, TRAITS } from "./concordance.js";
import type { Fit } from "./fit.js";
import {
  allBut,
  denies,
  OTHER_SIDE,
  outside,
  type Pair,
  QUOTE,
  type Side,
  type SideName,
  surplusOf,
} from "./pair.js";
import type { Surroundings } from "./surroundings.js";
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
const IS_FAILURE = /* @__PURE__ */ new EntryColumn((entry, table) =>
  Number(FAILURE.test(table.formOf(entry))),
);
const IS_KNOWN = /* @__PURE__ */ new EntryColumn((entry, table) => Number(table.isKnown(entry)));
const QUESTION = /[?？؟]/;

export function suspectNegations(pair: Pair, surroundings: Surroundings): Suspicion[] {
  // Running text is reworded so freely that only what the finder reports is worth weighing.
  if (surroundings.isProse && !denies(pair, "negation")) return [];
  const suspicions = [suspect(pair, "source", surroundings), suspect(pair, "target", surroundings)];
  return suspicions.filter((suspicion) => suspicion !== undefined);
}

function suspect(pair: Pair, side: SideName, surroundings: Surroundings): Suspicion | undefined {
  if (surroundings.isProse && isPastProof(pair, side)) return undefined;
  const found = pair.denials.find((denial) => denial.kind === "negation" && denial[side]);
  const span = found?.[side] ?? unansweredWords(pair, side);
  if (!span || isOnlyMentioned(pair, side, span)) return undefined;
  if (side === "target" && IMPLIES_NEGATION.test(pair.source.prose)) return undefined;
  const evidence = gatherEvidence(pair, side, span, found?.certainty ?? 0, surroundings);
  return { kind: "negation", evidence, [side]: span };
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
  const at = own.read(IS_FAILURE).indexOf(1);
  if (at < 0 || other.degrees.some((degree) => degree >= NEGATIVE)) return undefined;
  return { first: at, last: at };
}

/** A pair as seen from a side with a negation. The lists say what each word is. */
class Standpoint {
  readonly otherSide: SideName;
  readonly own: Side;
  readonly other: Side;
  readonly ourNegators: readonly boolean[];
  readonly theirNegators: readonly boolean[];
  /** The own words that are no part of this negation or another. */
  readonly rest: boolean[];
  /** Negative words that translate each other, as "off" and "aus", answer no negation. */
  readonly ourNegatives: boolean[] = [];
  readonly theirNegatives: boolean[] = [];

  constructor(
    readonly fit: Fit,
    readonly side: SideName,
    readonly span: Span,
    private readonly concordance: Concordance,
  ) {
    this.otherSide = OTHER_SIDE[side];
    this.own = fit[side];
    this.other = fit[this.otherSide];
    this.ourNegators = negatorsOf(this.own);
    this.theirNegators = negatorsOf(this.other);
    this.rest = outside(this.own, span.first);
    for (let at = 0; at < this.own.size; at++) {
      this.rest[at] &&= at !== span.last && !this.ourNegators[at];
      this.ourNegatives.push(this.own.degrees[at] >= SOMEWHAT_NEGATIVE && this.rest[at]);
    }
    for (let at = 0; at < this.other.size; at++)
      this.theirNegatives.push(
        this.other.degrees[at] >= SOMEWHAT_NEGATIVE && !this.theirNegators[at],
      );
  }

  /** How often a word's entries have more negations on this side than on the other. */
  habitOf(name: SideName, at: number): number {
    const { concordance, fit, side } = this;
    return concordance.share(name, fit[name].stems[at], fit.accused, TRAITS.surplus[side]);
  }

  /** How often a word's entries have a negation on the other side. */
  answeredShareOf(name: SideName, at: number): number {
    const { concordance, fit, otherSide } = this;
    return concordance.share(name, fit[name].stems[at], fit.accused, TRAITS.negation[otherSide]);
  }
}

function negatorsOf({ size, negations }: Side): boolean[] {
  const negators = new Array<boolean>(size).fill(false);
  for (const words of negations) for (const at of words) negators[at] = true;
  return negators;
}

function massOf({ weights }: Side, at: number): number {
  return Math.min(1, weights[at] / FULL_WEIGHT);
}

function gatherEvidence(
  pair: Pair,
  side: SideName,
  span: Span,
  certainty: number,
  surroundings: Surroundings,
): Suspicion["evidence"] {
  const fit = surroundings.fitOf(pair);
  const standpoint = new Standpoint(fit, side, span, surroundings.concordance);
  const { own, other, otherSide, rest, ourNegators, theirNegators } = standpoint;
  const { first } = span;
  const evidence = {
    isInSource: Number(side === "source"),
    certainty,
    isNegator: Number(ourNegators[first]),
    isAffixed: Number(own.affixed.includes(first)),
    ownNegations: Math.min(3, own.negations.length),
    otherNegations: Math.min(2, other.negations.length),
    affixSurplus: Math.sign(own.affixed.length - other.affixed.length),
    hasOpposite: Number(denies(pair, "opposite")),
    negatorHabit: standpoint.habitOf(side, first),
    negatorAnswered: standpoint.answeredShareOf(side, first),
    hasAffixed: Number(other.affixed.length > 0),
    stretch:
      Math.tanh(surroundings.stretch(pair.source, pair.target)) * (side === "source" ? 1 : -1),
    negatorLink: fit.closestAmong(side, first, allBut(theirNegators)),
    surplusRate: Math.sqrt(surroundings.surplusRate(side)),
    ownCover: fit.cover(side, rest),
    otherCover: fit.cover(otherSide),
    witnesses: Math.log1p(Math.min(30, fit.counts[side][first])),
    isHedged: Number(HEDGES[side].test(pair.source.prose)),
    isQuestion: Number(QUESTION.test(own.prose) || QUESTION.test(other.prose)),
    words: Math.log(own.size + other.size),
  };
  return Object.assign(evidence, ofOwnWords(standpoint), ofOtherWords(standpoint));
}

/** The highest that each measure gets among the rest of the text. */
function ofOwnWords(standpoint: Standpoint) {
  const { fit, side, span, own, rest, theirNegatives } = standpoint;
  const most = { ownNegativity: 0, ownHabit: 0, ownAnswered: 0, nearLack: 0 };
  for (let at = 0; at < own.size; at++) {
    if (!rest[at]) continue;
    const degree = own.degrees[at];
    if (degree > most.ownNegativity && fit.closestAmong(side, at, theirNegatives) < LINKED)
      most.ownNegativity = degree;
    most.ownHabit = Math.max(most.ownHabit, standpoint.habitOf(side, at));
    most.ownAnswered = Math.max(most.ownAnswered, standpoint.answeredShareOf(side, at));
    if (at >= span.first - 2 && at <= span.last + 2)
      most.nearLack = Math.max(most.nearLack, massOf(own, at) * (1 - fit.closest[side][at]));
  }
  return most;
}

/** The highest that each measure gets in the other text, where a word may be what says the negation. */
function ofOtherWords(standpoint: Standpoint) {
  const { fit, otherSide, other, rest, ourNegatives, theirNegators } = standpoint;
  const known = other.read(IS_KNOWN);
  const most = {
    otherNegativity: 0,
    spareNegativity: 0,
    fusedNegativity: 0,
    otherHabit: 0,
    spareHabit: 0,
    negativeHabit: 0,
    widowed: 0,
    mostSpare: 0,
    spareUnknown: 0,
    spareUnseen: 0,
  };
  for (let at = 0; at < other.size; at++) {
    const spare = 1 - fit.closestAmong(otherSide, at, rest);
    const habit = standpoint.habitOf(otherSide, at);
    const link = other.degrees[at] === 0 ? 0 : fit.closestAmong(otherSide, at, ourNegatives);
    const degree = theirNegators[at] || link >= LINKED ? 0 : other.degrees[at];
    most.otherNegativity = Math.max(most.otherNegativity, degree);
    most.spareNegativity = Math.max(most.spareNegativity, degree * (1 - link));
    // A negative word with no counterpart may be the one that was negated, in one word.
    most.fusedNegativity = Math.max(most.fusedNegativity, degree * spare);
    most.otherHabit = Math.max(most.otherHabit, habit);
    most.spareHabit = Math.max(most.spareHabit, habit * spare);
    most.negativeHabit = Math.max(most.negativeHabit, degree * habit);
    // As "удалось" is when its "не" is lost.
    if (!theirNegators[at])
      most.widowed = Math.max(most.widowed, standpoint.answeredShareOf(otherSide, at));
    most.mostSpare = Math.max(most.mostSpare, massOf(other, at) * spare);
    if (!known[at]) most.spareUnknown = Math.max(most.spareUnknown, spare);
    if (fit.counts[otherSide][at] === 0) most.spareUnseen = Math.max(most.spareUnseen, spare);
  }
  return most;
}
