// Most translations copy their source's figures, which shows without reading either text's quantities.
import { lexiconOf } from "@clsts/scorers/internal";

/** Digits with the marks and spaces between them. */
const FIGURE = /\d+(?:[^\dA-Za-z]{1,2}\d+)*/g;
const PLAIN = /^\d+(?:[.,]\d+)?$/;
/** Other digits, and the scripts in which a numeral is part of a word. */
const OTHER_NUMERAL = /[\u0600-\u1fff\u3000-\uffff]/;
/** The point of .5, the hour of "9 Uhr 30", or a word that the figure is joined to. */
const JOINED_BEFORE = /(?:[^\s("“„$€£-]|\d ?(?:h|Uhr) )$/;
const WORD_AFTER = /^[\s‐‑\u200c-]?(\p{L}[\p{L}\p{M}]*)( ?\d)?/u;
const CONTEXT = 32;

/** True only if the target has the value of each of the source's figures. */
export function hasSameFigures(
  source: string,
  target: string,
  { from, to }: { readonly from: string; readonly to: string },
): boolean {
  if (OTHER_NUMERAL.test(source) || OTHER_NUMERAL.test(target)) return false;
  const theirs = figuresOf(target, to);
  return figuresOf(source, from).every((figure) => figure !== undefined && theirs.includes(figure));
}

/** Each figure with a point for its mark, or `undefined` if its value depends on what is around it. */
function figuresOf(text: string, language: string): (string | undefined)[] {
  const figures: (string | undefined)[] = [];
  for (let match = FIGURE.exec(text); match; match = FIGURE.exec(text)) {
    const before = text.slice(Math.max(0, match.index - CONTEXT), match.index);
    const after = WORD_AFTER.exec(text.slice(FIGURE.lastIndex, FIGURE.lastIndex + CONTEXT));
    const goesOn = after && (after[2] || lexiconOf(language).morphemesOf(after[1]).length > 0);
    const isAlone = PLAIN.test(match[0]) && !goesOn && !JOINED_BEFORE.test(before);
    figures.push(isAlone ? match[0].replace(",", ".") : undefined);
  }
  return figures;
}
