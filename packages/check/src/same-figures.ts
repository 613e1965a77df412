// Most translations copy their source's figures, which shows without reading either text's quantities.
import { lexiconOf, monthNamesOf } from "@clsts/scorers/internal";

/** Digits with the marks and spaces between them. */
const FIGURE = /\d+(?:[^\dA-Za-z]{1,2}\d+)*/g;
/** A lone comma reads as a lone point does. */
const LONE_COMMA = /^(\d+),(\d+)$/;
/** Other digits, and the scripts in which a numeral is part of a word. */
const OTHER_NUMERAL = /[\u0600-\u1fff\u3000-\uffff]/;
/** The point of .5, the hour of "9 Uhr 30", or a word that the figure is joined to. */
const JOINED_BEFORE = /(?:[.,]|\d ?(?:h|Uhr) ?|\p{L}{3})$/u;
const CLOCK_AFTER = /^(?::| ?(?:h|Uhr) ?\d)/;
const WORD_AFTER = /^[\s‐‑\u200c-]?(\p{L}[\p{L}\p{M}]*)/u;
/** An hour in words and the month of a date count as figures too. */
const HOUR = /\b[ap]\.? ?m\b|o['’]clock|uhr|uur/i;
const WORD = /\p{L}[\p{L}\p{M}]*/gu;
/** Room for the longest month, and for the "de" of "7 de julio". */
const DATE_REACH = 20;
const CONTEXT = { before: 6, after: 32 };

/** False only for a text whose numbers, if any, are words. */
export function mayHaveFigure(text: string): boolean {
  return /\p{Nd}/u.test(text) || OTHER_NUMERAL.test(text) || HOUR.test(text);
}

/** True only if the target has the value of each of the source's figures. */
export function hasSameFigures(
  source: string,
  target: string,
  { from, to }: { readonly from: string; readonly to: string },
): boolean {
  if (OTHER_NUMERAL.test(source) || OTHER_NUMERAL.test(target)) return false;
  if (HOUR.test(source)) return false;
  const theirs = figuresOf(target, to);
  for (const figure of figuresOf(source, from)) {
    if (figure === undefined || !theirs.includes(figure)) return false;
  }
  return hasSameMonths(source, target, from, to);
}

/** Whether the target names each month that stands beside a figure in the source. */
function hasSameMonths(source: string, target: string, from: string, to: string): boolean {
  const ourNames = monthNamesOf(lexiconOf(from));
  const months: number[] = [];
  for (let figure = FIGURE.exec(source); figure; figure = FIGURE.exec(source)) {
    const start = Math.max(0, figure.index - DATE_REACH);
    const around = source.slice(start, FIGURE.lastIndex + DATE_REACH);
    if (!ourNames.mayBeIn(around)) continue;
    for (const word of around.match(WORD) ?? [])
      months.push(...(ourNames.find(word)?.meanings ?? []));
  }
  if (months.length === 0) return true;
  const lexicon = lexiconOf(to);
  const named = new Set<number>();
  for (const word of target.match(WORD) ?? []) {
    const name = monthNamesOf(lexicon).find(word);
    // A word that may be a number is read as one.
    if (name && lexicon.morphemesOf(word).length === 0) named.add(name.meanings[0]);
  }
  return months.every((month) => named.has(month));
}

/** Each figure, or `undefined` if its value depends on what is around it. */
function figuresOf(text: string, language: string): (string | undefined)[] {
  const figures: (string | undefined)[] = [];
  for (let match = FIGURE.exec(text); match; match = FIGURE.exec(text)) {
    const before = text.slice(Math.max(0, match.index - CONTEXT.before), match.index);
    const after = text.slice(FIGURE.lastIndex, FIGURE.lastIndex + CONTEXT.after);
    const isAlone = !JOINED_BEFORE.test(before) && !goesOn(after, language);
    figures.push(isAlone ? match[0].replace(LONE_COMMA, "$1.$2") : undefined);
  }
  return figures;
}

/** A scale or the minutes of a time may follow a figure. Any other number is one of its own. */
function goesOn(after: string, language: string): boolean {
  if (CLOCK_AFTER.test(after)) return true;
  const next = WORD_AFTER.exec(after);
  if (!next) return false;
  const morphemes = lexiconOf(language).morphemesOf(next[1]);
  const role = morphemes.at(0)?.role;
  // Some languages put a word before a scale: "20 de milioane".
  if (role === "joiner")
    return morphemes.length > 1 || goesOn(after.slice(next[0].length), language);
  return role === "multiplier";
}
