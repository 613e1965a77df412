// `src/differences/negation/certainty.ts`, which has the reasons for its steps.
import { OPENS_PHRASE } from "../../../src/bulk/formats";
import { AFFIXED, HINT, NEGATOR } from "../../../src/differences/mark-bits";
import * as limits from "../../../src/differences/negation/constants";
import { countLetters, haveOneForm, startAlike } from "../forms";
import { Side } from "../side";
import { View } from "./view";
import { firstOf, includes, restOf, Words, wordsOf } from "./words";

export function certaintyOfNegation(view: View, negation: Words, isOneLanguage: bool): f64 {
  const other = view.other;
  const support = view.support(negation);
  if (support < limits.LEAST_SUPPORT || isDouble(view, negation)) return 0;
  for (let rest = isOneLanguage && view.hasGrammar ? 0 : negation; rest; rest = restOf(rest)) {
    if (isBorrowed(view.side, firstOf(rest))) return 0;
  }
  const isAlone = other.reading.negationCount === 0 && view.hasGrammar && other.hasGrammar;
  let trust: f64 = isAlone ? 1 : limits.LIKELY;
  for (let there = 0; there < other.side.count; there++) {
    const opensPhrase = (other.side.text.tokenAt(there) & OPENS_PHRASE) !== 0;
    if (opensPhrase && view.distance(negation, wordsOf(there)) <= limits.PRIVATIVE_REACH) return 0;
    if (other.negates(there)) continue;
    let likeness: f64 = -Infinity;
    for (let rest = negation; rest; rest = restOf(rest))
      likeness = max(likeness, view.side.similarity(firstOf(rest), there));
    if (!other.hasGrammar && likeness >= limits.RELATED) return 0;
    if (other.negativity(there) < limits.NEGATIVE) continue;
    const marks = other.side.marksAt(there);
    const reach = marks & AFFIXED ? limits.AFFIX_REACH : limits.PRIVATIVE_REACH;
    const isClose = likeness >= limits.CLOSE && !(marks & NEGATOR);
    const apart = isClose ? 0 : view.distance(negation, wordsOf(there));
    if (apart > 2 * reach || isTranslated(view, negation, there)) continue;
    if (apart <= reach) return 0;
    trust = min(trust, 1 - (limits.DOUBT * reach) / apart);
  }
  return min<f64>(1, support / limits.FULL_SUPPORT) * trust;
}

export function certaintyOfAffix(view: View, here: i32): f64 {
  const other = view.other;
  const ownStem = view.stemOf(here);
  const stem = view.closest(ownStem);
  const similarity = view.side.similarity(ownStem, stem);
  const plain = limits.PLAIN + (ownStem === here ? 0 : view.negativity(ownStem));
  if (similarity < limits.CLOSE || other.negativity(stem) > plain) return 0;
  const negators = view.reading.negators;
  if (includes(negators, here - 1) || includes(negators, here + 1)) return 0;
  const last = min(other.side.count - 1, stem + limits.AFFIX_REACH);
  for (let there = max(0, stem - limits.AFFIX_REACH); there <= last; there++) {
    if (other.side.marksAt(there) & (NEGATOR | AFFIXED)) return 0;
    if (other.negativity(there) >= limits.NEGATIVE) return 0;
  }
  return limits.LIKELY * min<f64>(1, similarity / limits.SAME);
}

function isDouble(view: View, negation: Words): bool {
  for (let here = 0; here < view.side.count; here++) {
    if (!(view.side.marksAt(here) & AFFIXED) || view.reading.gap(negation, here) !== 1) continue;
    if (view.other.negativity(view.closest(here)) <= limits.PLAIN) return true;
  }
  return false;
}

function isBorrowed(own: Side, here: i32): bool {
  const other = own.other;
  const entry = own.entryAt(here);
  const isLong = countLetters(entry) > limits.SHARED_START;
  for (let there = 0; there < other.count; there++) {
    const isAlike = isLong
      ? startAlike(entry, other.entryAt(there), limits.SHARED_START)
      : haveOneForm(entry, other.entryAt(there)) && goOnAlike(own, here + 1, there + 1);
    if (isAlike && !(other.marksAt(there) & NEGATOR)) return true;
  }
  return false;
}

function goOnAlike(own: Side, here: i32, there: i32): bool {
  const isOver = here === own.count;
  if (isOver !== (there === own.other.count)) return false;
  return isOver || haveOneForm(own.entryAt(here), own.other.entryAt(there));
}

function isTranslated(view: View, negation: Words, there: i32): bool {
  const marks = view.other.side.marksAt(there);
  const least = marks & HINT ? limits.SAME : limits.RELATED;
  for (let here = 0; here < view.side.count; here++) {
    const similarity = view.side.similarity(here, there);
    if (similarity < least || view.negates(here)) continue;
    if (view.reading.gap(negation, here) > limits.HEAD_REACH) {
      if (similarity >= limits.SAME || view.negativity(here) >= limits.SOMEWHAT_NEGATIVE)
        return true;
    } else if (marks & AFFIXED) {
      if (view.side.marksAt(here) & AFFIXED) return true;
    } else if (view.negativity(here) >= limits.NEGATIVE) return true;
  }
  return false;
}
