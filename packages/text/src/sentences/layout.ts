import type { Token } from "../tokenize.js";
import { displayWidth, IDEOGRAPHIC, LOWER_CASE } from "./typography.js";

interface Span {
  start: number;
  end: number;
}

/** Nobody wraps text at more columns, so longer lines end where their writer ended them. */
export const WIDEST_WRAP = 132;

/** A line that fills less of its paragraph's width than this was not ended by wrapping. */
const FULL_LINE = 0.7;
/** The same where neither a mark nor a capital shows the end of a sentence. */
export const BRIMFUL_LINE = 0.95;

const LINE_END = /[\n\r\f\u2028\u2029]/;
const BULLET = /^(?:(?:[-*+•‣◦▪·]|#{1,6})\s|[・●○■□◆◇※①-⑳])/;
const NUMBERED =
  /^[(（]?(?:\p{Nd}{1,3}(?:\.\d{1,3})*|[a-z一二三四五六七八九十])(?:[.)]\s|[）、．](?!\p{Nd}))/u;
export const STARTS_IN_LOWER_CASE = new RegExp(`^${LOWER_CASE}`, "u");
/** What wrapping keeps together. Chinese and Japanese break at any letter, and Thai at any word. */
const FIRST_WORD = new RegExp(String.raw`^(?:\p{sc=Thai}{1,8}|(?:(?!${IDEOGRAPHIC})\S)+|.)`, "u");

/** The stretches that no sentence crosses: paragraphs, list items and lines that stand alone. */
export function* blocksOf(text: string): Generator<Span> {
  if (!LINE_END.test(text)) {
    const [start, end] = [text.length - text.trimStart().length, text.trimEnd().length];
    if (start < end) yield { start, end };
    return;
  }
  for (const lines of paragraphsOf(text)) {
    const width = lines.reduce((widest, line) => Math.max(widest, displayWidth(line.text)), 0);
    let first = lines[0];
    for (const [index, line] of lines.entries()) {
      const next = lines.at(index + 1);
      if (next && continues({ first: first.text, line: line.text, next: next.text }, width))
        continue;
      yield { start: first.start, end: line.end };
      first = next ?? first;
    }
  }
}

function continues(
  { first, line, next }: Record<"first" | "line" | "next", string>,
  width: number,
): boolean {
  if (BULLET.test(next)) return false;
  // Wrapping also puts the "3." of "am 3. Mai" at the start of a line.
  if (NUMBERED.test(next) && (NUMBERED.test(first) || /[.:;。：；]$/.test(line))) return false;
  if (STARTS_IN_LOWER_CASE.test(next) || /[,،、，]$/.test(line)) return true;
  const share = /[ก-๙]$/.test(line) ? BRIMFUL_LINE : FULL_LINE;
  return width <= WIDEST_WRAP && widthWithNextWord(line, next) >= share * width;
}

/** How wide a line would be if the next one's first word had stayed on it. */
export function widthWithNextWord(line: string, next: string): number {
  return displayWidth(line) + 1 + displayWidth(FIRST_WORD.exec(next)?.[0] ?? "");
}

/** Runs of lines that are not blank, each without the white space around it. */
function* paragraphsOf(text: string): Generator<Token[]> {
  let lines: Token[] = [];
  for (const match of text.matchAll(/([^\n\r\f\u2028\u2029]*)(\r{0,2}\n|[\r\f\u2028\u2029]|$)/g)) {
    const [, whole, ending] = match;
    const line = whole.trim();
    const start = match.index + whole.length - whole.trimStart().length;
    if (line !== "") lines.push({ text: line, start, end: start + line.length });
    if (lines.length === 0 || (line !== "" && ending !== "\u2029")) continue;
    yield lines;
    lines = [];
  }
}
