import { splitSentences } from "@clsts/text";
import { lengthInLetters } from "@clsts/text/internal";

/** A stretch of a text in UTF-16 units, as `slice` takes it. */
export interface Span {
  start: number;
  end: number;
}

/**
 * In letters: the longest text that is one passage, the most that sentences are gathered to, and the
 * least at which a paragraph's end closes a passage.
 */
const SIZES = { whole: 1200, most: 900, least: 300 };

/** No character counts for more than three letters, so a text of this length need not be measured. */
const SHORT = SIZES.whole / 3;

/** A text's passages, in order. A long one is cut between paragraphs or sentences where it can be. */
export function cutIntoPassages(text: string, language: string): Span[] {
  const sizeOf = ({ start, end }: Span): number => lengthInLetters(text.slice(start, end));
  const whole = { start: 0, end: text.length };
  if (text.length <= SHORT || (text.length <= SIZES.whole && sizeOf(whole) <= SIZES.whole))
    return [whole];

  const passages: Span[] = [];
  let size = 0;
  for (const { start, end } of splitSentences(text, { language }).flatMap((span) =>
    cutUp(text, span),
  )) {
    const last = passages.at(-1);
    const added = sizeOf({ start: last?.end ?? start, end });
    const isClosed = last && size >= SIZES.least && /[\r\n]/.test(text.slice(last.end, start));
    if (last && !isClosed && size + added <= (size < SIZES.least ? SIZES.whole : SIZES.most)) {
      last.end = end;
      size += added;
    } else {
      passages.push({ start, end });
      size = sizeOf({ start, end });
    }
  }
  const [before, last] = passages.slice(-2);
  if (last && size < SIZES.least && sizeOf({ start: before.start, end: last.end }) <= SIZES.whole) {
    before.end = last.end;
    passages.pop();
  }
  return passages;
}

/** Tables and text with no punctuation make "sentences" of any length. They are cut at white space. */
function cutUp(text: string, { start, end }: Span): Span[] {
  const pieces = Math.ceil(lengthInLetters(text.slice(start, end)) / SIZES.most);
  const step = Math.ceil((end - start) / pieces);
  const spans: Span[] = [];
  for (let from = start; from < end; from = spans[spans.length - 1].end) {
    const piece = text.slice(from, from + step);
    const space = piece.search(/\s\S*$/);
    // Without a space, at least a surrogate pair stays whole.
    const length = space > step / 2 ? space : piece.replace(/[\ud800-\udbff]$/, "").length;
    spans.push({ start: from, end: from + step >= end ? end : from + length });
  }
  return spans;
}
