import type { EncodedText, Word } from "../encoder.js";
import type { Role } from "./negation/negative-words.js";
import type { PhrasalVerb } from "./opposites/phrasal-verbs.js";
import type { Polarity } from "./opposites/polarity.js";
import type { Measure, Numeral } from "./quantities/numeral.js";

/**
 * What the finders have worked out about a word. Each fills its own field when it first meets the
 * word, so that all of them together cost one look-up for each occurrence.
 */
export class Traits {
  /** See `substitution.ts`. It is negative until it is worked out. */
  salience = -1;
  role: Role | undefined = undefined;
  negativity: number | undefined = undefined;
  polarity: Polarity | null | undefined = undefined;
  phrasalVerb: PhrasalVerb | undefined = undefined;
  /** See `quantities/glance.ts` for both. */
  numeral: Numeral | null | undefined = undefined;
  measure: Measure | null | undefined = undefined;
  constructor(readonly word: Word) {}
}

const known = new WeakMap<Word, Traits>();

/** The traits of each word of a text. */
export function traitsOf({ words }: EncodedText): Traits[] {
  return words.map((word) => {
    let traits = known.get(word);
    if (!traits) {
      traits = new Traits(word);
      known.set(word, traits);
    }
    return traits;
  });
}
