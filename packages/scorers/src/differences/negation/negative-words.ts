import type { Word } from "../../encoder.js";
import type { Grammar } from "./grammar.js";
import { affixLeaning, negatorLeaning, privativeLeaning } from "./leanings.js";

// Least cosines, chosen on FLORES's development set and the tuning third of DEMETR.
const UNLISTED_NEGATOR = 0.75;
const NEGATED_VERB = 0.35;
const LIKE_NEGATOR = 0.45;
const PRIVATIVE = 0.75;
const WITH_AFFIX = 0.15;
const LIKE_AFFIXED = 0.3;

/** Whether a word negates, unless it stands in an idiom. */
export function isNegator(word: Word, grammar?: Grammar): boolean {
  if (!grammar) return negatorLeaning(word) >= UNLISTED_NEGATOR;
  const form = word.form.normalize();
  if (grammar.negators.test(form)) return true;
  return grammar.verbs.test(form) && negatorLeaning(word) >= NEGATED_VERB;
}

/** Whether a word may say what another text says with a negator: "unsafe", "lack" or "only". */
export function isNegative(word: Word, grammar?: Grammar): boolean {
  const form = word.form.normalize();
  if (grammar?.hints.test(form) || grammar?.negators.test(form)) return true;
  const affix = affixLeaning(word);
  if (grammar?.verbs.test(form) || grammar?.affixes.test(form)) {
    // A guessed vector is mostly that of the stem, so it cannot speak against the shape.
    if (!word.known || affix >= WITH_AFFIX) return true;
  }
  return (
    affix >= LIKE_AFFIXED ||
    negatorLeaning(word) >= LIKE_NEGATOR ||
    privativeLeaning(word) >= PRIVATIVE
  );
}
