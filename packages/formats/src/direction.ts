// `dir="auto"` goes by the first letter, so it turns round an Arabic sentence that starts with a Latin name.

import { catalogueEntry } from "@clsts/text/internal";
import { escapeXml } from "./escape-xml.js";

export type Direction = "ltr" | "rtl";

const RIGHT_TO_LEFT_LETTER = /(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/gu;

/** That of the language, unless the text's letters say otherwise, as those of a quotation do. */
export function directionOf(text: string, language: string): Direction {
  const rightToLeft = text.match(RIGHT_TO_LEFT_LETTER)?.length ?? 0;
  if (catalogueEntry(language)?.direction === "rtl") {
    return rightToLeft > 0 || !/\p{L}/u.test(text) ? "rtl" : "ltr";
  }
  return rightToLeft > 0 && 2 * rightToLeft > (text.match(/\p{L}/gu)?.length ?? 0) ? "rtl" : "ltr";
}

/** The attributes of an HTML element that holds a user's text. */
export function textAttributes(text: string, language: string): string {
  return `lang="${escapeXml(language)}" dir="${directionOf(text, language)}"`;
}

/** A name as HTML that cannot reorder the words around it. */
export function isolated(name: string): string {
  return `<bdi>${escapeXml(name)}</bdi>`;
}
