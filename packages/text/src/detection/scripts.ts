import { classAt, LETTER, UNSPACED } from "../characters.js";
import { catalogue } from "../languages/catalogue.js";

/** Stands for every script that no language of the catalogue is written in. */
export const OTHER_SCRIPT = "Zzzz";
export const LATIN = "Latn";

/** Filled as letters are met. "" is for what is no letter. */
const knownScripts = new Map<number, string>();
let patterns: [script: string, pattern: RegExp][] | undefined;

/** The script of the letter at a UTF-16 offset, or "" if there is no letter. */
export function scriptAt(text: string, offset: number): string {
  const kind = classAt(text, offset);
  if (kind !== LETTER && kind !== UNSPACED) return "";
  if (text.charCodeAt(offset) < 0x250) return LATIN;
  const isTrail = (text.charCodeAt(offset) & 0xfc00) === 0xdc00;
  const codePoint = text.codePointAt(isTrail ? offset - 1 : offset) ?? 0;
  let script = knownScripts.get(codePoint);
  if (script === undefined) {
    script = findScript(String.fromCodePoint(codePoint).normalize("NFKC"));
    knownScripts.set(codePoint, script);
  }
  return script;
}

/** Whether a script's text is weighed a character at a time, which needs no dictionary. */
export function isWeighedByCharacter(script: string): boolean {
  return script === "Hani" || script === "Hira" || script === "Kana";
}

function findScript(letter: string): string {
  patterns ??= [...new Set([LATIN, ...catalogue.flatMap(({ scripts }) => scripts)])].map(
    (script) => [script, new RegExp(`^\\p{scx=${script}}`, "u")],
  );
  const found = patterns.find(([, pattern]) => pattern.test(letter));
  return found?.[0] ?? (/^\p{sc=Common}/u.test(letter) ? "" : OTHER_SCRIPT);
}
