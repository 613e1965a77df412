import { IDEOGRAPHIC } from "./typography.js";

/** A line break beside a full-width mark, between two such letters, or between one and a number. */
const NO_SPACE = new RegExp(
  [
    String.raw`[、-〿！-／：-？][”’"…]*\n`,
    String.raw`\n[、-〿！-／：-？]`,
    String.raw`${IDEOGRAPHIC}[“”’…—]*\n[“”‘…—]*(?:${IDEOGRAPHIC}|\d)`,
    String.raw`\d\n${IDEOGRAPHIC}`,
  ].join("|"),
  "u",
);

/** Sentences or lines as running text: a space between them, but none in Chinese and Japanese. */
export function joinSentences(texts: readonly string[]): string {
  return texts
    .map((text, at) => (at === 0 || touch(texts[at - 1], text) ? text : ` ${text}`))
    .join("");
}

/** A wrapped text on one line. */
export function unwrap(text: string): string {
  return joinSentences(text.split(/[\r\n]+/).map((line) => line.trim()));
}

function touch(left: string, right: string): boolean {
  return NO_SPACE.test(`${left.slice(-4)}\n${right.slice(0, 4)}`);
}
