import { compose } from "./compose.js";
import type { Lexicon } from "./lexicon.js";
import { piecesOf, readRoman, withAsciiDigits } from "./pieces.js";
import type { Unit } from "./units.js";

/** What a word says as a number. A group is three digits, which may go on the figure before it. */
export interface Numeral {
  readonly kind: "figure" | "group" | "word" | "scale" | "doubtful";
  readonly value: number;
}

/** A unit, or the number of a month. */
export type Measure = Unit | number;

/** Digits, Thai, jamo and Chinese characters, which may make a number of any part of a word. */
const INNER_NUMBER = /[\p{Nd}\u0e00-\u0e7f\u1100-\u11ff\u3007\u4e00-\u9fff]/u;

/** Every language folds it to itself, and it is no Roman numeral. */
const PLAIN_WORD = /^(?![ivx]{2})[a-z]+$/;

/** What a folded word says as a number, out of its context. */
export function numeralOf(form: string, lexicon: Lexicon): Numeral | null {
  if (PLAIN_WORD.test(form) && !lexicon.mayStart(form)) return null;
  if (/^\d+$/.test(form)) return { kind: form.length === 3 ? "group" : "figure", value: +form };
  const roman = /^([ivxхі]{2,})(?:e|ème)?$/.exec(form)?.[1].toUpperCase();
  if (roman && readRoman(roman)) return { kind: "figure", value: readRoman(roman) };
  if (!INNER_NUMBER.test(form) && !form.includes(" ") && lexicon.cut(form).length === 0)
    return null;
  // Korean forms are in jamo.
  const text = withAsciiDigits(form.normalize("NFC"));
  const pieces = piecesOf(text, lexicon).filter(({ role }) => role !== "joiner");
  if (pieces.length === 0) return null;
  const [{ isDoubtful, role, notation, value: first }] = pieces;
  if (pieces.length === 1 && !notation) {
    if (role === "multiplier") return { kind: "scale", value: first };
    if (isDoubtful) return { kind: "doubtful", value: first };
  }
  const numbers = compose(piecesOf(text, lexicon), text, lexicon.language);
  // Several numbers, as in a date, get a value that only the same ones have.
  const value = numbers.reduce((hash, number) => number.value - Math.PI * hash, 0);
  return { kind: notation ? "figure" : "word", value };
}
