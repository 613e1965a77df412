import type { EncodedText, Word } from "../encoder.js";
import { wordTable } from "../table/word-table.js";
import * as bits from "./mark-bits.js";
import { grammarOf } from "./negation/grammar.js";
import { type Role, roleOf } from "./negation/negative-words.js";
import { type Particles, particlesOf } from "./opposites/particles.js";
import { lexiconOf } from "./quantities/lexicon.js";
import { type Measure, type Numeral, numeralOf } from "./quantities/numeral.js";

/** What the finders' word lists and networks look at. */
export type BareWord = Pick<Word, "form" | "vector" | "space">;

const MARK_OF_ROLE = { negator: bits.NEGATOR, affixed: bits.AFFIXED, plain: 0 };
const MARK_OF_NUMERAL = {
  figure: bits.FIGURE,
  group: bits.GROUP,
  word: bits.NUMBER_WORD,
  scale: bits.SCALE,
  doubtful: bits.DOUBTFUL,
};

/** What the finders have worked out about an entry of the word table. Two fields wait until they are needed. */
export class Traits implements BareWord {
  readonly form: string;
  readonly role: Role;
  readonly numeral: Numeral | null;
  readonly particles: Particles | undefined;
  /** All of those as the bits of `mark-bits.ts`, and its shape. */
  readonly marks: number;
  negativity: number | undefined = undefined;
  measure: Measure | null | undefined = undefined;

  constructor(
    private readonly entry: number,
    language: EncodedText["language"],
  ) {
    this.form = wordTable().formOf(entry);
    const shape = grammarOf(language)?.shapeOf(this.form);
    this.role = roleOf(this, shape);
    this.numeral = numeralOf(this.form, lexiconOf(language));
    this.particles = particlesOf(this, language);
    this.marks =
      (shape ?? 0) |
      MARK_OF_ROLE[this.role] |
      (this.numeral ? MARK_OF_NUMERAL[this.numeral.kind] : 0) |
      (this.particles ? bits.PHRASAL_VERB : 0);
  }

  get vector(): Float32Array | null {
    return wordTable().vectorOf(this.entry);
  }

  get space(): string | undefined {
    return wordTable().spaceOf(this.entry);
  }
}
