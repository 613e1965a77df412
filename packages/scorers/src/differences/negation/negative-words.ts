import type { BareWord, Traits } from "../traits.js";
import type { Grammar } from "./grammar.js";
import { negativeLeaning, negatorLeaning } from "./leanings.js";

/** A negator is "not" or "nevím", an affixed word is "unsafe", and any other word is plain. */
export type Role = "negator" | "affixed" | "plain";

// Chosen on FLORES's development set, the tuning third of DEMETR and interface strings.
const UNLISTED_NEGATOR = 0.75;
const NEGATED_VERB = 0.2;
const AFFIXED = 0.9;
/** What the shape of an affix adds to the evidence of a vector. */
const VERB_SHAPE = 0.75;
const AFFIX_SHAPE = 0.6;
const SHORTEST_AFFIXED = 4;

/** What a word does, unless it stands in an idiom. */
export function roleOf(word: BareWord, grammar?: Grammar): Role {
  if (!grammar) return negatorLeaning(word) >= UNLISTED_NEGATOR ? "negator" : "plain";
  const form = grammar.spell(word);
  if (grammar.negators.test(form) || grammar.partners.test(form)) return "negator";
  if (grammar.verbs.test(form) && negatorLeaning(word) >= NEGATED_VERB) return "negator";
  if (!grammar.affixes.test(form)) return "plain";
  return grammar.prefixes.test(form) || negativeLeaning(word) >= AFFIXED ? "affixed" : "plain";
}

/** From 0 to 1, how well a word may say what another text says with a negator: "lack", "only". */
export function negativityOf(traits: Traits, grammar?: Grammar): number {
  traits.negativity ??= weigh(traits, grammar);
  return traits.negativity;
}

function weigh(word: Traits, grammar?: Grammar): number {
  const form = grammar?.spell(word) ?? "";
  if (grammar?.positives.test(form)) return 0;
  if (word.role !== "plain" || grammar?.hints.test(form)) return 1;
  const leaning = negativeLeaning(word);
  if (grammar?.verbs.test(form)) return Math.min(1, leaning + VERB_SHAPE);
  return form.length >= SHORTEST_AFFIXED && grammar?.affixes.test(form)
    ? Math.min(1, leaning + AFFIX_SHAPE)
    : leaning;
}
