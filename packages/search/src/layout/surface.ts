import type { EncodedText } from "@clsts/scorers";
import { lengthInLetters } from "@clsts/text/internal";
import { hashText } from "./keys.js";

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
const MARKS = [/[?？؟\u037e]/, /[!！]/, /[:："“”„«»「」]/];

export function surfaceOf({
  text = "",
  language,
}: Pick<EncodedText, "text" | "language">): Surface {
  const trimmed = text.trim().normalize();
  let check = 0x811c9dc5 | 0;
  for (let at = 0; at < trimmed.length; at++) {
    check = Math.imul(check ^ trimmed.charCodeAt(at), 0x01000193);
  }
  let marks = 0;
  for (let bit = 0; bit < MARKS.length; bit++) if (MARKS[bit].test(trimmed)) marks |= 1 << bit;
  const letters = Math.ceil(lengthInLetters(trimmed));
  return { key: hashText(trimmed), check, letters, marks, language: hashText(language ?? "") };
}
