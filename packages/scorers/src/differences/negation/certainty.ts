// Whether a negation that the other text has no negator for is a contradiction, or only another
// way to say the same.
import { HINT } from "../mark-bits.js";
import {
  AFFIX_REACH,
  CLOSE,
  DOUBT,
  FULL_SUPPORT,
  HEAD_REACH,
  LEAST_SUPPORT,
  LIKELY,
  NEGATIVE,
  PLAIN,
  PRIVATIVE_REACH,
  RELATED,
  SAME,
  SHARED_START,
  SOMEWHAT_NEGATIVE,
} from "./constants.js";
import type { Negation } from "./side.js";
import type { View } from "./view.js";

/** It is 0 if the other text says the same with a negative word, or says nothing of the matter. */
export function certaintyOfNegation(view: View, negation: Negation): number {
  const { own, other } = view;
  const support = view.support(negation);
  if (support < LEAST_SUPPORT || negation.some((here) => isBorrowed(view, here))) return 0;
  if (isDouble(view, negation)) return 0;
  let trust = other.negations.length === 0 && own.grammar && other.grammar ? 1 : LIKELY;
  for (let there = 0; there < other.entries.length; there++) {
    if (other.negates(there)) continue;
    let likeness = Number.NEGATIVE_INFINITY;
    for (const here of negation) likeness = Math.max(likeness, view.similarity(here, there));
    // With no list, a verb's likeness to the negator is all that shows it to be negated.
    if (!other.grammar && likeness >= RELATED) return 0;
    if (other.negativity(there) < NEGATIVE) continue;
    const { role } = other.traits[there];
    const reach = role === "affixed" ? AFFIX_REACH : PRIVATIVE_REACH;
    const apart = likeness >= CLOSE && role !== "negator" ? 0 : view.distance(negation, [there]);
    if (apart > 2 * reach || isTranslated(view, negation, there)) continue;
    if (apart <= reach) return 0;
    trust = Math.min(trust, 1 - (DOUBT * reach) / apart);
  }
  const isRephrased = other.traits.some(
    (_, there) =>
      other.opensNegativePhrase(there) && view.distance(negation, [there]) <= PRIVATIVE_REACH,
  );
  return isRephrased ? 0 : Math.min(1, support / FULL_SUPPORT) * trust;
}

/** "Unsafe" is a negation against "sicher", if nothing near that word is negative. */
export function certaintyOfAffix(view: View, here: number): number {
  const { own, other } = view;
  const ownStem = own.stemOf(here);
  const stem = view.closest(ownStem);
  const similarity = view.similarity(ownStem, stem);
  const plain = PLAIN + (ownStem === here ? 0 : own.negativity(ownStem));
  if (similarity < CLOSE || other.negativity(stem) > plain) return 0;
  if (own.negators.some((at) => Math.abs(at - here) === 1)) return 0;
  const isAnswered = other.traits.some(
    ({ role }, there) =>
      Math.abs(there - stem) <= AFFIX_REACH &&
      (role !== "plain" || other.negativity(there) >= NEGATIVE),
  );
  return isAnswered ? 0 : LIKELY * Math.min(1, similarity / SAME);
}

/** Whether what is denied is negative in this text alone: "not illegal" against "legal". */
function isDouble(view: View, negation: Negation): boolean {
  const { own, other } = view;
  return own.traits.some(
    ({ role }, here) =>
      role === "affixed" &&
      own.gap(negation, here) === 1 &&
      other.negativity(view.closest(here)) <= PLAIN,
  );
}

/** A name or a quotation that both texts spell alike, such as Czech "Nevadě" or "No Limits". */
function isBorrowed({ own, other }: View, here: number): boolean {
  if (own.grammar && own.grammar === other.grammar) return false;
  const [{ form }, next] = own.traits.slice(here, here + 2);
  const words = other.traits;
  const start = form.length > SHARED_START && form.slice(0, SHARED_START);
  return words.some((word, there) => {
    const isAlike = start
      ? word.form.startsWith(start)
      : word.form === form && words[there + 1]?.form === next?.form;
    return isAlike && word.role !== "negator";
  });
}

/** Whether a negative word of the other text has its own counterpart, and so answers no negation. */
function isTranslated(view: View, negation: Negation, there: number): boolean {
  const { own, other } = view;
  // "Erst" is like "until", but says "not until".
  const least = other.traits[there].marks & HINT ? SAME : RELATED;
  return own.traits.some(({ role }, here) => {
    const similarity = view.similarity(here, there);
    if (similarity < least || own.negates(here)) return false;
    // A negated word is close to its opposite, as "bekannt" is to "unknown".
    const isHead = own.gap(negation, here) <= HEAD_REACH;
    if (isHead && other.traits[there].role === "affixed") return role === "affixed";
    if (isHead) return own.negativity(here) >= NEGATIVE;
    return similarity >= SAME || own.negativity(here) >= SOMEWHAT_NEGATIVE;
  });
}
