import type { Word } from "../encoder.js";
import { wordTable } from "../table/word-table.js";
import type { Role } from "./negation/negative-words.js";
import type { Particles } from "./opposites/particles.js";
import type { Measure, Numeral } from "./quantities/numeral.js";

/** What the finders' word lists and networks look at. */
export type BareWord = Pick<Word, "form" | "vector" | "space">;

/** What the finders have worked out about an entry of the word table. Two fields wait until they are needed. */
export class Traits implements BareWord {
  readonly form: string;
  role: Role = "plain";
  numeral: Numeral | null = null;
  particles: Particles | undefined = undefined;
  negativity: number | undefined = undefined;
  measure: Measure | null | undefined = undefined;

  constructor(private readonly entry: number) {
    this.form = wordTable().formOf(entry);
  }

  get vector(): Float32Array | null {
    return wordTable().vectorOf(this.entry);
  }

  get space(): string | undefined {
    return wordTable().spaceOf(this.entry);
  }
}
