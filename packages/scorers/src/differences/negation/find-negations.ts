import type { EncodedText } from "../../encoder.js";
import type { LinkedPair } from "../../pairing/linked-pair.js";
import type { Denial, Finding } from "../difference.js";
import { AFFIXED, NEGATOR } from "../mark-bits.js";
import { marksOf, TRAITS } from "../marks.js";
import { certaintyOfAffix, certaintyOfNegation } from "./certainty.js";
import { OPPOSITE_REACH } from "./constants.js";
import { grammarOf } from "./grammar.js";
import { type Negation, Side } from "./side.js";
import { unansweredNegations } from "./unanswered.js";
import { View } from "./view.js";

/**
 * The negations that one text has and the other lacks, and those of `opposites` that no negation
 * cancels: "not allowed" against "verboten" gives neither.
 */
export function findNegations(
  pair: LinkedPair,
  opposites: readonly Finding<"opposite">[] = [],
): readonly Denial[] {
  const marks = marksOf(pair);
  if (!mayNegate(pair.source, marks) && !mayNegate(pair.target, marks)) return opposites;
  if (!canDiffer(pair)) return opposites;

  const source = new Side(pair.source, pair.sourceEntries);
  const target = new Side(pair.target, pair.targetEntries);
  const forward = new View(pair, "source", source, target);
  const backward = new View(pair, "target", target, source);
  const [lost, added] = unansweredNegations(forward, backward);
  // A negated verb is the opposite of the plain one, but that is one difference and not two.
  const standing = opposites.filter(
    (opposite) => !isOfNegator(forward, opposite) && !isOfNegator(backward, opposite),
  );
  const negations = [...settle(forward, lost, standing), ...settle(backward, added, standing)];
  return [...negations, ...standing];
}

/** A command may be negative by its place alone. */
export function mayNegate({ language }: EncodedText, marks: number): boolean {
  return Boolean(marks & (NEGATOR | AFFIXED) || grammarOf(language)?.hasCommands);
}

/** The links of a text with itself may cross where words recur, and so must not be trusted. */
function canDiffer({ sourceEntries: ours, targetEntries: theirs }: LinkedPair): boolean {
  if (ours.length !== theirs.length) return ours.length > 0 && theirs.length > 0;
  return ours.some((entry, at) => TRAITS[entry].form !== TRAITS[theirs[at]].form);
}

function wordOf({ name }: View, opposite: Denial): number {
  return opposite[name]?.first ?? -1;
}

function isOfNegator(view: View, opposite: Denial): boolean {
  return view.own.negators.includes(wordOf(view, opposite));
}

/** The findings in one text. An opposite that cancels a negation is taken out of `opposites`. */
function settle(view: View, unanswered: readonly Negation[], opposites: Denial[]): Denial[] {
  const findings: Denial[] = [];

  function report(words: Negation, certainty: number): void {
    const span = { first: words[0], last: words[words.length - 1] };
    if (certainty > 0) findings.push({ kind: "negation", [view.name]: span, certainty });
  }

  for (const here of view.own.affixed) {
    if (opposites.some((opposite) => wordOf(view, opposite) === here)) continue;
    const stem = view.own.stemOf(here);
    const cancelling = opposites.findIndex((opposite) => wordOf(view, opposite) === stem);
    if (cancelling >= 0) opposites.splice(cancelling, 1);
    else report([here, stem], certaintyOfAffix(view, here));
  }
  for (const negation of unanswered) {
    const cancelling = opposites.findIndex(
      (opposite) => view.own.gap(negation, wordOf(view, opposite)) <= OPPOSITE_REACH,
    );
    if (cancelling >= 0) opposites.splice(cancelling, 1);
    else report(negation, certaintyOfNegation(view, negation));
  }
  return findings;
}
