import type { Word } from "../encoder.js";
import type { Role } from "./negation/negative-words.js";
import type { Particles } from "./opposites/particles.js";
import type { Measure, Numeral } from "./quantities/numeral.js";

/** What the finders have worked out about a word. A field is `undefined` until it is needed. */
export class Traits {
  /** Where the word table last listed it. */
  entry = -1;
  // `marks.ts` fills these three.
  role: Role | undefined = undefined;
  numeral: Numeral | null | undefined = undefined;
  particles: Particles | undefined = undefined;
  negativity: number | undefined = undefined;
  measure: Measure | null | undefined = undefined;

  constructor(readonly word: Word) {}
}
