// `src/differences/negation/unanswered.ts`.
import {
  LONGEST_DETOUR,
  MOVED_SUPPORT,
  SHARED_REACH,
  SHORT_TEXT,
} from "../../../src/differences/negation/constants";
import { source, target } from "../side";
import { backward, END_OF_VIEWS, forward } from "./view";
import { countOf, firstOf, MOST_WORDS, restOf } from "./words";

/** A float64 for each negation of the source with each of the target: how far apart they are. */
const COUPLES = END_OF_VIEWS;

/** A bit for each of the source's negations that is answered, and from bit `MOST_WORDS` the target's. */
export function answeredNegations(): i32 {
  if (agreeAtAGlance()) return -1;
  const width = backward.reading.negationCount;
  const couples = forward.reading.negationCount * width;
  for (let couple = 0; couple < couples; couple++) {
    const mine = forward.reading.negationAt(couple / width);
    const theirs = backward.reading.negationAt(couple % width);
    store<f64>(COUPLES + couple * 8, forward.distance(mine, theirs));
  }
  let answered = 0;
  let close = 0;
  for (let left = couples; left > 0; left--) {
    const couple = closestCouple(couples);
    const apart = load<f64>(COUPLES + couple * 8);
    const both = (1 << (couple / width)) | (1 << (MOST_WORDS + (couple % width)));
    store<f64>(COUPLES + couple * 8, Infinity);
    if (apart <= SHARED_REACH) close |= both;
    if (!(answered & both) && !hasMoved(couple / width, couple % width, apart)) answered |= both;
  }
  return answered | close;
}

function closestCouple(couples: i32): i32 {
  let best = 0;
  for (let couple = 1; couple < couples; couple++) {
    if (load<f64>(COUPLES + couple * 8) < load<f64>(COUPLES + best * 8)) best = couple;
  }
  return best;
}

function hasMoved(ourIndex: i32, theirIndex: i32, apart: f64): bool {
  const mine = forward.reading.negationAt(ourIndex);
  const theirs = backward.reading.negationAt(theirIndex);
  const isElsewhere =
    apart - (forward.leastGap(mine) + backward.leastGap(theirs)) > LONGEST_DETOUR ||
    forward.inUnrelatedClauses(firstOf(mine), firstOf(theirs));
  return isElsewhere && min(forward.support(mine), backward.support(theirs)) >= MOVED_SUPPORT;
}

function agreeAtAGlance(): bool {
  let mine = forward.reading.negators;
  let theirs = backward.reading.negators;
  if (countOf(mine) !== countOf(theirs)) return false;
  if (mine && min(source.count, target.count) <= SHORT_TEXT) return false;
  for (; mine; mine = restOf(mine), theirs = restOf(theirs)) {
    if (!forward.shareNeighbour(firstOf(mine), firstOf(theirs))) return false;
  }
  return true;
}
