// `findNegations` of `src/differences/negation/find-negations.ts`, given what `findOpposites` finds.
import { MOST_DENIALS } from "../../src/bulk/formats";
import { AFFIXED, NEGATOR } from "../../src/differences/mark-bits";
import { OPPOSITE_REACH } from "../../src/differences/negation/constants";
import { NO_SPAN, Slot, spanOf } from "./chunk";
import { haveOneForm } from "./forms";
import { certaintyOfAffix, certaintyOfNegation } from "./negation/certainty";
import { answeredNegations } from "./negation/unanswered";
import { backward, forward, openViews, View } from "./negation/view";
import { firstOf, includes, lastOf, MOST_WORDS, Words, wordsOf } from "./negation/words";
import { findOpposites, oppositeAt } from "./opposites";
import { source, target } from "./side";

/** A bit for each opposite that nothing has cancelled. */
let standing: u64 = 0;

/** Adds the pair's negations and opposites to its slot. False if only the twin can tell. */
export function findDenials(slot: Slot, isOneLanguage: bool): bool {
  const opposites = findOpposites(isOneLanguage);
  if (opposites < 0) return false;
  standing = ((<u64>1) << opposites) - 1;
  if ((source.text.marks | target.text.marks) & (NEGATOR | AFFIXED) && !haveOneWording()) {
    if (!openViews()) return false;
    dropOppositesOfNegators(forward);
    dropOppositesOfNegators(backward);
    const answered = answeredNegations();
    settle(slot, forward, answered, isOneLanguage);
    settle(slot, backward, answered >> MOST_WORDS, isOneLanguage);
  }
  for (let rest = standing; rest; rest &= rest - 1) {
    const opposite = oppositeAt(<i32>ctz(rest));
    const row = spanOf(opposite.row, opposite.row);
    slot.addDenial(true, row, spanOf(opposite.column, opposite.column), opposite.certainty);
  }
  return slot.denialCount <= MOST_DENIALS;
}

function haveOneWording(): bool {
  if (source.count !== target.count) return false;
  for (let at = 0; at < source.count; at++) {
    if (!haveOneForm(source.entryAt(at), target.entryAt(at))) return false;
  }
  return true;
}

/** The view's word in the first of these opposites. */
function wordOf(view: View, opposites: u64): i32 {
  const opposite = oppositeAt(<i32>ctz(opposites));
  return view === forward ? opposite.row : opposite.column;
}

function dropOppositesOfNegators(view: View): void {
  for (let rest = standing; rest; rest &= rest - 1) {
    if (includes(view.reading.negators, wordOf(view, rest))) standing ^= rest & -rest;
  }
}

/** The bit of the first standing opposite within `reach` of some words, or 0. */
function oppositeNear(view: View, words: Words, reach: i32): u64 {
  for (let rest = standing; rest; rest &= rest - 1) {
    if (view.reading.gap(words, wordOf(view, rest)) <= reach) return rest & -rest;
  }
  return 0;
}

function settle(slot: Slot, view: View, answered: i32, isOneLanguage: bool): void {
  const side = view.side;
  for (let here = 0; side.text.marks & AFFIXED && here < side.count; here++) {
    if (!(side.marksAt(here) & AFFIXED) || oppositeNear(view, wordsOf(here), 0)) continue;
    const stem = view.stemOf(here);
    const cancelling = oppositeNear(view, wordsOf(stem), 0);
    standing ^= cancelling;
    if (!cancelling) report(slot, view, here, stem, certaintyOfAffix(view, here));
  }
  for (let index = 0; index < view.reading.negationCount; index++) {
    if (answered & (1 << index)) continue;
    const negation = view.reading.negationAt(index);
    const cancelling = oppositeNear(view, negation, OPPOSITE_REACH);
    standing ^= cancelling;
    if (cancelling) continue;
    const certainty = certaintyOfNegation(view, negation, isOneLanguage);
    report(slot, view, firstOf(negation), lastOf(negation), certainty);
  }
}

function report(slot: Slot, view: View, first: i32, last: i32, certainty: f64): void {
  if (certainty <= 0) return;
  if (view === forward) slot.addDenial(false, spanOf(first, last), NO_SPAN, certainty);
  else slot.addDenial(false, NO_SPAN, spanOf(first, last), certainty);
}
