import type { Word } from "../encoder.js";
import type { Role } from "./negation/negative-words.js";
import type { Particles } from "./opposites/particles.js";
import type { Measure, Numeral } from "./quantities/numeral.js";

/** What the finders have worked out about a word. Two fields wait until they are needed. */
export class Traits {
  negativity: number | undefined = undefined;
  measure: Measure | null | undefined = undefined;

  constructor(
    readonly word: Word,
    readonly role: Role,
    readonly numeral: Numeral | null,
    readonly particles: Particles | undefined,
  ) {}
}
