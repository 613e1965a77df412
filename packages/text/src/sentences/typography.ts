// What differs between scripts in how text is set: case, spaces and the width of a character.

/** For a regular expression. Unicode calls Georgian lower case, but its sentences have no capital. */
export const LOWER_CASE = String.raw`(?!\p{sc=Georgian})\p{Ll}`;

/** Chinese and Japanese, with their punctuation and the full-width forms. */
export const IDEOGRAPHIC = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3001-\u303f\u30fb\u30fc\uff01-\uff9f]`;

const NARROW_ONLY = /^[ -¬®-˿]*$/;
const WIDE =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe4f\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3ffff}\p{Emoji_Presentation}]/gu;
const SURROGATE_PAIR = /[\u{10000}-\u{10ffff}]/gu;
/** Combining marks, soft hyphens and the later letters of a decomposed Korean syllable. */
const WITHOUT_WIDTH = /[\p{Mn}\p{Cf}\u1160-\u11ff]/gu;

/** How many columns a text takes in a terminal or an editor. */
export function displayWidth(text: string): number {
  if (NARROW_ONLY.test(text)) return text.length;
  return text.replace(WITHOUT_WIDTH, "").replace(WIDE, "  ").replace(SURROGATE_PAIR, " ").length;
}
