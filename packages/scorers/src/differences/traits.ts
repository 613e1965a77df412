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

const SLOTS = 2 ** 13;

const known = new WeakMap<Word, Traits>();

/** The last word with each id's slot. The sides' commonest words share ids, so each side has its own. */
let recent: (Traits | undefined)[] | undefined;

/** The traits of each word of a text. Most are found by id, which is quicker than the weak map. */
export function traitsOf({ words }: EncodedText, side: "source" | "target" = "source"): Traits[] {
  recent ??= new Array<Traits | undefined>(2 * SLOTS).fill(undefined);
  const first = side === "source" ? 0 : SLOTS;
  const list = new Array<Traits>(words.length);
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    const slot = first + ((word.id ?? -1) & (SLOTS - 1));
    let traits = recent[slot];
    if (traits === undefined || traits.word !== word) {
      traits = known.get(word) ?? remember(word);
      recent[slot] = traits;
    }
    list[at] = traits;
  }
  return list;
}

function remember(word: Word): Traits {
  const traits = new Traits(word);
  known.set(word, traits);
  return traits;
}
