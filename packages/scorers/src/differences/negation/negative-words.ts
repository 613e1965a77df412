import * as bits from "../mark-bits.js";
import type { BareWord, Traits } from "../traits.js";
import { FOR_AFFIX_SHAPE, FOR_VERB_SHAPE, SHORTEST_AFFIXED } from "./constants.js";
import { negativeLeaning, negatorLeaning } from "./leanings.js";

/** A negator is "not" or "nevím", an affixed word is "unsafe", and any other word is plain. */
export type Role = "negator" | "affixed" | "plain";

// Chosen on FLORES's development set, the tuning third of DEMETR and interface strings.
const UNLISTED_NEGATOR = 0.75;
const NEGATED_VERB = 0.2;
const AFFIXED = 0.9;

/** What a word does, unless it stands in an idiom. It has no `shape` if its language has no list. */
export function roleOf(word: BareWord, shape?: number): Role {
  if (shape === undefined) return negatorLeaning(word) >= UNLISTED_NEGATOR ? "negator" : "plain";
  if (shape & (bits.LISTED_NEGATOR | bits.PARTNER)) return "negator";
  if (shape & bits.VERB_SHAPE && negatorLeaning(word) >= NEGATED_VERB) return "negator";
  if (!(shape & bits.AFFIX_SHAPE)) return "plain";
  return shape & bits.PREFIX || negativeLeaning(word) >= AFFIXED ? "affixed" : "plain";
}

/** From 0 to 1, how well a word may say what another text says with a negator: "lack", "only". */
export function negativityOf(traits: Traits): number {
  traits.negativity ??= weigh(traits);
  return traits.negativity;
}

function weigh(word: Traits): number {
  const { form, marks } = word;
  if (marks & bits.POSITIVE) return 0;
  if (marks & (bits.NEGATOR | bits.AFFIXED | bits.HINT)) return 1;
  const leaning = negativeLeaning(word);
  if (marks & bits.VERB_SHAPE) return Math.min(1, leaning + FOR_VERB_SHAPE);
  return form.length >= SHORTEST_AFFIXED && marks & bits.AFFIX_SHAPE
    ? Math.min(1, leaning + FOR_AFFIX_SHAPE)
    : leaning;
}
