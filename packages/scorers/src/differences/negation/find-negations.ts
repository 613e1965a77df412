import type { Finding } from "../difference.js";
import type { LinkedPair } from "../linked-pair.js";
import { certaintyOfAffix, certaintyOfNegation } from "./certainty.js";
import { type Negation, Side } from "./side.js";
import { View } from "./view.js";

type Opposite = Finding<"opposite">;

// Distances, in words.
/** One negation answers two that are this close: "not A or B" against "не A и не B". */
const SHARED_REACH = 3;
/** Negations that are further than this from each other's place deny different things. */
const LONGEST_DETOUR = 5;
const OPPOSITE_REACH = 3;
const SHORT_TEXT = 10;
/** A negation has moved only if the words around both of its places are well translated. */
const MOVED_SUPPORT = 0.45;

/**
 * The negations that one text has and the other lacks, and those of `opposites` that no negation
 * cancels: "not allowed" against "verboten" gives neither.
 */
export function findNegations(
  pair: LinkedPair,
  opposites: readonly Opposite[] = [],
): readonly Finding<"negation" | "opposite">[] {
  const source = new Side(pair.source, pair.sourceTraits);
  const target = new Side(pair.target, pair.targetTraits);
  if ((source.isPlain && target.isPlain) || !canDiffer(pair)) return opposites;

  const views = [
    new View(pair, "source", source, target),
    new View(pair, "target", target, source),
  ];
  const answered = agreeAtAGlance(views[0]) ? undefined : pairOff(views[0], views[1]);
  const findings: Finding<"negation">[] = [];
  let standing = opposites;
  for (const view of views) {
    const { name, own } = view;
    const wordOf = (opposite: Opposite) => opposite[name]?.first ?? -1;
    const report = (words: Negation, certainty: number) => {
      const span = { first: words[0], last: words[words.length - 1] };
      if (certainty > 0) findings.push({ kind: "negation", [name]: span, certainty });
    };
    // A negated verb is the opposite of the plain one, but that is one difference and not two.
    standing = standing.filter((opposite) => !own.negators.includes(wordOf(opposite)));
    for (const negation of answered ? own.negations.filter((found) => !answered.has(found)) : []) {
      const cancelled = standing.find(
        (found) => own.gap(negation, wordOf(found)) <= OPPOSITE_REACH,
      );
      if (cancelled) standing = standing.filter((opposite) => opposite !== cancelled);
      else report(negation, certaintyOfNegation(view, negation));
    }
    for (const here of own.affixed) {
      if (opposites.every((found) => wordOf(found) !== here))
        report([here], certaintyOfAffix(view, here));
    }
  }
  return [...findings, ...standing];
}

/** The links of a text with itself may cross where words recur, and so must not be trusted. */
function canDiffer({ source: { words }, target }: LinkedPair): boolean {
  if (words.length !== target.words.length) return words.length > 0 && target.words.length > 0;
  return words.some(({ form }, at) => form !== target.words[at].form);
}

/**
 * Whether the texts have their negators in the same places, as most translations do. That spares
 * reading their punctuation and idioms. In a short text every place is near every other.
 */
function agreeAtAGlance(view: View): boolean {
  const { own, other } = view;
  if (own.negators.length !== other.negators.length) return false;
  const isLong = Math.min(own.traits.length, other.traits.length) > SHORT_TEXT;
  return own.negators.every((here, at) => isLong && view.shareNeighbour(here, other.negators[at]));
}

/** The negations of both texts that one of the other text answers. The closest are paired first. */
function pairOff(view: View, reverse: View): Set<Negation> {
  const couples: { mine: Negation; theirs: Negation; apart: number }[] = [];
  for (const mine of view.own.negations) {
    for (const theirs of view.other.negations) {
      couples.push({ mine, theirs, apart: view.distance(mine, theirs) });
    }
  }
  couples.sort((a, b) => a.apart - b.apart);
  const answered = new Set<Negation>();
  for (const { mine, theirs, apart } of couples) {
    if (answered.has(mine) || answered.has(theirs)) continue;
    const isMoved =
      apart - view.shortestDistance(mine, theirs) > LONGEST_DETOUR ||
      view.inUnrelatedClauses(mine[0], theirs[0]);
    if (!isMoved || Math.min(view.support(mine), reverse.support(theirs)) < MOVED_SUPPORT)
      answered.add(mine).add(theirs);
  }
  for (const { mine, theirs, apart } of couples) {
    if (apart <= SHARED_REACH) answered.add(mine).add(theirs);
  }
  return answered;
}
