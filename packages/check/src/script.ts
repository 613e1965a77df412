// Another script gives a wrong language away, with no pack and in too few words for the detector.

import { primaryLanguage } from "@clsts/text/internal";
import type { Fault } from "./entry.js";
import { isSentence } from "./language.js";

const SEVERAL_SCRIPTS = new Set("az be bs ff ha kk ks ku mn ms pa sd sr tg tt ug uz".split(" "));
/** ISO 15924 codes that Unicode splits or joins. */
const UNICODE_SCRIPTS = new Map([
  ["Jpan", ["Han", "Hiragana", "Katakana"]],
  ["Kore", ["Hangul", "Han"]],
  ["Hans", ["Han"]],
  ["Hant", ["Han"]],
]);

/** Matches a letter of a language's script. Undefined where that is in doubt. */
export function lettersOf(tag: string): RegExp | undefined {
  if (tag.includes("@") || SEVERAL_SCRIPTS.has(primaryLanguage(tag))) return undefined;
  // The smaller languages, whose codes have three letters, have often changed their script.
  if (primaryLanguage(tag).length > 2) return undefined;
  try {
    const { script, language } = new Intl.Locale(tag.replaceAll("_", "-")).maximize();
    if (script === undefined || language !== primaryLanguage(tag)) return undefined;
    const classes = (UNICODE_SCRIPTS.get(script) ?? [script]).map((name) => `\\p{sc=${name}}`);
    return new RegExp(classes.join("|"), "u");
  } catch {
    // The tag is malformed, or its script is not one of Unicode's.
    return undefined;
  }
}

export function findWrongScript(text: string, letters: RegExp | undefined): Fault | undefined {
  if (!letters || letters.test(text) || !isSentence(text)) return undefined;
  return { problem: "wrong-language", reason: "The translation is not in its language's script." };
}
