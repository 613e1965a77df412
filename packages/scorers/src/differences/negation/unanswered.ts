import { LONGEST_DETOUR, MOVED_SUPPORT, SHARED_REACH, SHORT_TEXT } from "./constants.js";
import type { Negation } from "./side.js";
import type { View } from "./view.js";

/** Each view's negations that no negation of the other text answers. The closest are paired first. */
export function unansweredNegations(view: View, reverse: View): [Negation[], Negation[]] {
  if (agreeAtAGlance(view)) return [[], []];
  const { own, other } = view;
  const couples: { mine: Negation; theirs: Negation; apart: number }[] = [];
  for (const mine of own.negations) {
    for (const theirs of other.negations) {
      couples.push({ mine, theirs, apart: view.distance(mine, theirs) });
    }
  }
  couples.sort((a, b) => a.apart - b.apart);

  const answered = new Set<Negation>();
  for (const { mine, theirs, apart } of couples) {
    if (answered.has(mine) || answered.has(theirs)) continue;
    const isElsewhere =
      apart - view.shortestDistance(mine, theirs) > LONGEST_DETOUR ||
      view.inUnrelatedClauses(mine[0], theirs[0]);
    const hasMoved =
      isElsewhere && Math.min(view.support(mine), reverse.support(theirs)) >= MOVED_SUPPORT;
    if (!hasMoved) answered.add(mine).add(theirs);
  }
  for (const { mine, theirs, apart } of couples) {
    if (apart <= SHARED_REACH) answered.add(mine).add(theirs);
  }
  const isLeft = (negation: Negation) => !answered.has(negation);
  return [own.negations.filter(isLeft), other.negations.filter(isLeft)];
}

/**
 * Whether the texts have their negators in the same places, as most translations do. That spares
 * reading their punctuation and idioms. In a short text every place is near every other.
 */
function agreeAtAGlance(view: View): boolean {
  const { own, other } = view;
  if (own.negators.length !== other.negators.length) return false;
  const isLong = Math.min(own.entries.length, other.entries.length) > SHORT_TEXT;
  return own.negators.every((here, at) => isLong && view.shareNeighbour(here, other.negators[at]));
}
