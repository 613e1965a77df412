// Most translations copy their source's figures, which shows without reading either text's quantities.
import { lexiconOf, monthNamesOf } from "@clsts/scorers/internal";

/** Digits, with any mark or space between them that may make them one number. */
const FIGURE = /\d+(?:[^\dA-Za-z()]\d+)*/g;
const THOUSANDS = /^[1-9]\d{0,2}([.,'’ \u00a0\u202f])\d{3}(?:\1\d{3})*$/;
/** A lone comma reads as a lone point does. */
const LONE_COMMA = /^(\d+),(\d+)$/;
/** Other digits, and the scripts in which a numeral is part of a word. */
const OTHER_NUMERAL = /[\u0600-\u1fff\u3000-\uffff]/;
/** The point of .5, the hour of "9 Uhr 30", or a word that the figure is joined to. */
const JOINED_BEFORE = /(?:[.,]|\d ?(?:h|Uhr) ?|\p{L}{3})$/u;
const CLOCK_AFTER = /^(?::| ?(?:h|Uhr) ?\d)/;
/** What may part two pieces of one number. */
const GAP = String.raw`[\s‐‑\u200c-]?`;
const DIGIT_AFTER = new RegExp(String.raw`^${GAP}\d`);
const WORD_AFTER = new RegExp(String.raw`^${GAP}(\p{L}[\p{L}\p{M}]*)`, "u");
const WORD_BEFORE = new RegExp(String.raw`([\p{L}\p{M}]+)${GAP}$`, "u");
/** An hour in words and the month of a date count as figures too. */
const HOUR = /\b(?:[ap]\.? ?m\b|o['’]clock|uhr|uur)/gi;
/** In ASCII, and no Roman numeral. */
const PLAIN_WORD = /^(?![IVX])[A-Za-z]+$/;
const WORD = /\p{L}[\p{L}\p{M}]*/gu;
/** Room for the longest month, and for the "de" of "7 de julio". */
const DATE_REACH = 20;
const CONTEXT = { before: 6, after: 48, word: 24 };

/** False only for a text whose numbers, if any, are words. */
export function mayHaveFigure(text: string, language: string): boolean {
  return /\p{Nd}/u.test(text) || OTHER_NUMERAL.test(text) || mayHaveHour(text, language);
}

/** True only if the target has the value of each of the source's figures. */
export function hasSameFigures(
  source: string,
  target: string,
  { from, to }: { readonly from: string; readonly to: string },
): boolean {
  if (OTHER_NUMERAL.test(source) || OTHER_NUMERAL.test(target)) return false;
  if (mayHaveHour(source, from)) return false;
  const theirs = figuresOf(target, to);
  for (const figure of figuresOf(source, from)) {
    if (figure === undefined || !theirs.includes(figure)) return false;
  }
  return hasSameMonths(source, target, from, to);
}

function mayHaveHour(text: string, language: string): boolean {
  HOUR.lastIndex = 0;
  for (let hour = HOUR.exec(text); hour; hour = HOUR.exec(text)) {
    if (mayFollowNumberWord(text, hour.index, language)) return true;
  }
  return false;
}

function mayFollowNumberWord(text: string, start: number, language: string): boolean {
  const word = WORD_BEFORE.exec(text.slice(Math.max(0, start - CONTEXT.word), start))?.[1];
  return (
    word !== undefined &&
    (!PLAIN_WORD.test(word) || lexiconOf(language).morphemesOf(word).length > 0)
  );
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

/** Each figure with its scale, or `undefined` if its value depends on more of what is around it. */
function figuresOf(text: string, language: string): (string | undefined)[] {
  const figures: (string | undefined)[] = [];
  for (let match = FIGURE.exec(text); match; match = FIGURE.exec(text)) {
    const before = text.slice(Math.max(0, match.index - CONTEXT.before), match.index);
    const after = text.slice(FIGURE.lastIndex, FIGURE.lastIndex + CONTEXT.after);
    const isJoined = JOINED_BEFORE.test(before) || CLOCK_AFTER.test(after);
    const scale = isJoined ? undefined : scaleIn(after, language);
    // With a scale, it may go on a number before it: "two million 500 thousand".
    const isAlone = scale === 1 || (scale && !mayFollowNumberWord(text, match.index, language));
    figures.push(isAlone ? `${spell(match[0])}×${scale}` : undefined);
  }
  return figures;
}

/** In one way for all the ways to write its value. */
function spell(figure: string): string {
  return THOUSANDS.test(figure) ? figure.replace(/\D/g, "") : figure.replace(LONE_COMMA, "$1.$2");
}

/**
 * What the words after a figure multiply it by, unless that takes more than one of them to tell.
 * Any other number there is one of its own.
 */
function scaleIn(after: string, language: string): number | undefined {
  const { morphemes, rest } = firstWordOf(after, language);
  const first = morphemes.at(0);
  if (first?.role !== "multiplier" && first?.role !== "joiner") return 1;
  if (morphemes.length > 1) return undefined;
  // Some languages put a word before a scale: "20 de milioane".
  if (first.role === "joiner") return scaleIn(rest, language) === 1 ? 1 : undefined;
  const goesOn = DIGIT_AFTER.test(rest) || firstWordOf(rest, language).morphemes.length > 0;
  return first.isDoubtful || goesOn ? undefined : first.value;
}

function firstWordOf(text: string, language: string) {
  const [read = "", word] = WORD_AFTER.exec(text) ?? [];
  return {
    morphemes: word ? lexiconOf(language).morphemesOf(word) : [],
    rest: text.slice(read.length),
  };
}
