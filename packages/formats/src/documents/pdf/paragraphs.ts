import { BULLET, DOT_LEADER, type Line, splitWhere, startsColumn, widthOf } from "./line.js";
import { heaviest } from "./typical.js";

const STOP = /[.!?:…。！？：؟۔।]["'”“’»«)\]」』）]*$/;
const GOES_ON = /[-‐,、，،]$/;
const LOWER_CASE = /^\p{Ll}/u;
/** These open an item of a list, unless wrapping put them there. */
const MARKER = /^(?:[-–*]|\(?(?:\d{1,3}|[a-z])[.)])\s/;
/** What wrapping keeps together. Chinese and Japanese break at any letter. */
const FIRST_WORD = /^[^\s\u3001-\u9fff]*/;

/** In ems. A shorter line that ends without a stop is more likely an item than wrapped prose. */
const PROSE_WIDTH = 12;

/** The lines of each paragraph, heading, item and cell, of pages that are in reading order. */
export function paragraphsOf(pages: readonly Line[][]): Line[][] {
  const spacings = lineSpacings(pages);
  const measure = usualWidth(pages.flat());
  const paragraphs: Line[][] = [];
  // A column's last paragraph in each size, since footnotes stand between a paragraph's two parts.
  let [before, current] = [new Map<number, Line[]>(), new Map<number, Line[]>()];
  for (const lines of pages) {
    let previous: Line | undefined;
    for (const stack of stacksOf(lines, spacings)) {
      const [first] = stack;
      const size = Math.round(first.size);
      if (!previous || startsColumn(previous, first)) [before, current] = [current, new Map()];
      previous = stack.at(-1);

      const parts = splitStack(stack);
      const open = before.get(size);
      // A figure or a table may come first, but then only a small letter shows where the text goes on.
      const isNext = [...current.keys()].every((other) => other < size);
      const last = open?.at(-1);
      if (
        open &&
        last &&
        (isNext || LOWER_CASE.test(first.text)) &&
        resumes(last, first, measure)
      ) {
        for (const line of parts[0]) open.push(line);
        parts[0] = open;
        before.delete(size);
      }
      for (const part of parts) if (part !== open) paragraphs.push(part);
      current.set(size, parts[parts.length - 1]);
    }
  }
  return paragraphs;
}

/** For each size of font, the usual distance between lines. */
function lineSpacings(pages: readonly Line[][]): Map<number, number> {
  const steps = new Map<number, [step: number, weight: number][]>();
  for (const lines of pages) {
    for (const [at, line] of lines.slice(0, -1).entries()) {
      if (!isAbove(line, lines[at + 1]) || STOP.test(line.text)) continue;
      const ofSize = steps.get(Math.round(line.size)) ?? [];
      ofSize.push([Math.round(line.y - lines[at + 1].y), line.text.length]);
      steps.set(Math.round(line.size), ofSize);
    }
  }
  return new Map(Array.from(steps, ([size, ofSize]) => [size, heaviest(ofSize)]));
}

/** The width of the line that holds the middle character, with the lines in order of width. */
function usualWidth(lines: Line[]): number {
  let rest = lines.reduce((sum, { text }) => sum + text.length, 0) / 2;
  for (const line of lines.toSorted((a, b) => widthOf(a) - widthOf(b))) {
    rest -= line.text.length;
    if (rest <= 0) return widthOf(line);
  }
  return 0;
}

/** Runs of lines in one size that follow each other down the page with no extra space. */
function stacksOf(lines: readonly Line[], spacings: Map<number, number>): Line[][] {
  return splitWhere(lines, (line, next) => {
    if (!isAbove(line, next)) return true;
    const spacing = Math.max(spacings.get(Math.round(line.size)) ?? 0, 1.2 * line.size);
    const isMidSentence = isProse(line) && !STOP.test(line.text) && LOWER_CASE.test(next.text);
    return line.y - next.y > 1.2 * spacing && !isMidSentence;
  });
}

function isAbove(line: Line, next: Line): boolean {
  const step = (line.y - next.y) / line.size;
  const overlaps = next.left < line.right && line.left < next.right;
  return overlaps && step > 0.5 && step < 2.6 && Math.abs(next.size / line.size - 1) < 0.12;
}

function splitStack(stack: readonly Line[]): Line[][] {
  const margin = stack.reduce((most, { right }) => Math.max(most, right), -Infinity);
  return splitWhere(stack, (line, next) => {
    if (BULLET.test(next.text) || DOT_LEADER.test(line.text)) return true;
    const room = margin - line.right - firstWordWidth(next);
    const isFull = room < line.size;
    if (STOP.test(line.text) || (line.text.endsWith(";") && MARKER.test(next.text))) {
      const isIndented = next.left > line.left + line.size / 2 && !BULLET.test(line.text);
      return !isFull || !isProse(line) || isIndented || MARKER.test(next.text);
    }
    if (MARKER.test(line.text) && MARKER.test(next.text)) return true;
    const mayWrap = isProse(line) || GOES_ON.test(line.text) || LOWER_CASE.test(next.text);
    return !mayWrap || room > 0.25 * (margin - line.left);
  });
}

/** Whether a paragraph that `line` left at the foot of a column goes on with `next`. */
function resumes(line: Line, next: Line, measure: number): boolean {
  const isCut = !STOP.test(line.text) || LOWER_CASE.test(next.text);
  const isFull = widthOf(line) + firstWordWidth(next) > 0.85 * measure;
  const isRunningText = STOP.test(next.text) || widthOf(next) > 0.6 * measure;
  return isCut && isFull && isRunningText && !BULLET.test(next.text);
}

function isProse(line: Line): boolean {
  return widthOf(line) > PROSE_WIDTH * line.size;
}

function firstWordWidth(line: Line): number {
  const letters = FIRST_WORD.exec(line.text)?.[0].length ?? 0;
  return ((letters + 1) * widthOf(line)) / line.text.length;
}
