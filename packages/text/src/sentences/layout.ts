import type { Token } from "../tokenize.js";

interface Span {
  start: number;
  end: number;
}

/** Nobody wraps text wider than this, so longer lines end where their writer ended them. */
const WIDEST_WRAP = 132;

/** A line that fills less of its paragraph's width than this was not ended by wrapping. */
const FULL_LINE = 0.7;

const BULLET = /^(?:[-*+•‣◦▪·]|#{1,6})\s/;
const NUMBERED = /^\(?(?:\d{1,3}(?:\.\d{1,3})*|[a-z])[.)]\s/;

/** The stretches that no sentence crosses: paragraphs, list items and lines that stand alone. */
export function* blocksOf(text: string): Generator<Span> {
  for (const lines of paragraphsOf(text)) {
    const width = lines.reduce((widest, line) => Math.max(widest, line.text.length), 0);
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
  if (NUMBERED.test(next) && (NUMBERED.test(first) || /[.:;]$/.test(line))) return false;
  if (/^\p{Ll}/u.test(next) || line.endsWith(",")) return true;
  const withNextWord = line.length + 1 + next.search(/\s|$/);
  return width <= WIDEST_WRAP && withNextWord >= FULL_LINE * width;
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
