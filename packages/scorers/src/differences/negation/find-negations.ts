import type { Finding } from "../difference.js";
import type { LinkedPair } from "../linked-pair.js";
import { type Negation, Side } from "./side.js";
import { View } from "./view.js";

type Opposite = Finding<"opposite">;

// Distances in words, as `View.distance` counts them.
/** One negation answers two this close: "not A or B" against "не A и не B". */
const SHARED_REACH = 3;
/** Negations further apart than this deny different things. */
const MOVED = 99;
const PRIVATIVE_REACH = 5;
const OPPOSITE_REACH = 3;

const NEGATIVE = 0.8;
/** The similarity from which one negative word translates another. */
const SAME_NEGATIVE = 0.45;
const SAME_SPELLING = 0.7;
const SAME_STEM = 0.55;
const PLAIN = 0.1;
const LEAST_SUPPORT = 0.2;
const FULL_SUPPORT = 0.75;
const DOUBT = 0.4;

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
  if (isPlain(source) && isPlain(target)) return opposites;
  if (source.traits.length === 0 || target.traits.length === 0) return opposites;

  const views = [
    new View(pair, "source", source, target),
    new View(pair, "target", target, source),
  ];
  const answered = pairOff(views[0]);
  const findings: Finding<"negation">[] = [];
  const cancelled = new Set<Opposite>();
  for (const view of views) {
    const { name, own } = view;
    const wordOf = (opposite: Opposite) => opposite[name]?.first ?? -1;
    const report = (words: Negation, certainty: number) => {
      const span = { first: words[0], last: words[words.length - 1] };
      if (certainty > 0) findings.push({ kind: "negation", [name]: span, certainty });
    };
    // The opposite of a negated verb is its own negation, which is counted below.
    for (const opposite of opposites)
      if (own.negators.includes(wordOf(opposite))) cancelled.add(opposite);
    for (const negation of own.negations) {
      if (answered.has(negation)) continue;
      const opposite = opposites.find(
        (found) => !cancelled.has(found) && own.gap(negation, wordOf(found)) <= OPPOSITE_REACH,
      );
      if (opposite) cancelled.add(opposite);
      else report(negation, certaintyOfNegation(view, negation));
    }
    for (const here of own.affixed) {
      if (!opposites.some((found) => wordOf(found) === here))
        report([here], certaintyOfAffix(view, here));
    }
  }
  return [...findings, ...opposites.filter((opposite) => !cancelled.has(opposite))];
}

function isPlain({ negators, affixed }: Side): boolean {
  return negators.length + affixed.length === 0;
}

/** The negations of both texts that one of the other text answers. The closest are paired first. */
function pairOff(view: View): Set<Negation> {
  const couples = view.own.negations
    .flatMap((mine) =>
      view.other.negations.map((theirs) => ({ mine, theirs, apart: view.distance(mine, theirs) })),
    )
    .sort((a, b) => a.apart - b.apart);
  const answered = new Set<Negation>();
  for (const { mine, theirs, apart } of couples) {
    if (apart <= MOVED && !answered.has(mine) && !answered.has(theirs))
      answered.add(mine).add(theirs);
  }
  for (const { mine, theirs, apart } of couples) {
    if (apart <= SHARED_REACH) answered.add(mine).add(theirs);
  }
  return answered;
}

/** It is 0 if the other text says the same with a negative word, or says nothing of the matter. */
function certaintyOfNegation(view: View, negation: Negation): number {
  const { other } = view;
  const support = view.support(negation);
  if (support < LEAST_SUPPORT || negation.some((here) => isBorrowed(view, here))) return 0;
  const counted = other.negations.flat();
  let doubt = 0;
  for (let there = 0; there < other.traits.length; there++) {
    const negativity = other.negativity(there);
    if (negativity <= doubt && negativity < NEGATIVE) continue;
    if (counted.includes(there) || isTranslated(view, there)) continue;
    if (negativity >= NEGATIVE && view.distance(negation, [there]) <= PRIVATIVE_REACH) return 0;
    doubt = Math.max(doubt, negativity);
  }
  return Math.min(1, support / FULL_SUPPORT) * (1 - DOUBT * doubt);
}

/** A name or a quotation that both texts spell alike, such as Czech "Nevadě" or "No Limits". */
function isBorrowed(view: View, here: number): boolean {
  const there = view.closest(here);
  if (view.similarity(here, there) < SAME_SPELLING || view.other.negators.includes(there))
    return false;
  return view.other.text.words[there].form.startsWith(view.own.text.words[here].form.slice(0, 4));
}

/** Whether a negative word of the other text has its own counterpart, and so answers no negation. */
function isTranslated(view: View, there: number): boolean {
  const { own } = view;
  const counted = own.negations.flat();
  return own.traits.some(
    (_, here) =>
      view.similarity(here, there) >= SAME_NEGATIVE &&
      !counted.includes(here) &&
      own.negativity(here) >= NEGATIVE,
  );
}

/** "Unsafe" is a negation against "sicher", if nothing near that word is negative. */
function certaintyOfAffix(view: View, here: number): number {
  const { other } = view;
  const stem = view.closest(here);
  if (view.similarity(here, stem) < SAME_STEM || other.negativity(stem) > PLAIN) return 0;
  const isAnswered = other.traits.some(
    (_, there) =>
      other.negativity(there) >= NEGATIVE && Math.abs(there - stem) <= 2 * PRIVATIVE_REACH,
  );
  return isAnswered ? 0 : 0.8;
}
