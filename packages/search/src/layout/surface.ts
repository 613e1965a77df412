import type { EncodedText } from "@clsts/scorers";
import { lengthInLetters } from "@clsts/text/internal";
import { hashText, mix } from "./keys.js";

/** What search sees of a text besides its words. Indexes store these numbers. */
export interface Surface {
  /** Together a 64-bit hash of the string, in NFC and less the white space at its ends. */
  readonly key: number;
  readonly check: number;
  /** Its length, or 0 for a text that came without its string. */
  readonly letters: number;
  /** A bit for each kind of punctuation in `MARKS` that it has. */
  readonly marks: number;
  /** A hash of its language's tag. */
  readonly language: number;
}

/** The bit of the question mark. */
export const QUESTION = 1;

/** Punctuation that translators keep. A colon often does the work of quotation marks. */
const MARKS = ["?？؟\u037e", "!！", ':："“”„«»「」'];

const BITS_OF_UNITS = /* @__PURE__ */ tabulateMarks();

/** A text with none of these is in NFC already, and each of its units is one letter. */
const BEYOND_LATIN = /[\u0300-\uffff]/;

export function surfaceOf({
  text = "",
  language,
}: Pick<EncodedText, "text" | "language">): Surface {
  const isLatin = !BEYOND_LATIN.test(text);
  const own = isLatin ? text.trim() : text.trim().normalize();
  let key = own.length;
  let check = 0x811c9dc5 | 0;
  let marks = 0;
  for (let at = 0; at < own.length; at++) {
    const unit = own.charCodeAt(at);
    key = mix(key, unit);
    check = Math.imul(check ^ unit, 0x01000193);
    marks |= BITS_OF_UNITS[unit];
  }
  const letters = isLatin ? own.length : Math.ceil(lengthInLetters(own));
  return { key, check, letters, marks, language: hashText(language ?? "") };
}

function tabulateMarks(): Uint8Array {
  const bits = new Uint8Array(2 ** 16);
  for (const [kind, marks] of MARKS.entries()) {
    for (const mark of marks) bits[mark.charCodeAt(0)] = 1 << kind;
  }
  return bits;
}
