import { BULLET, bodySize, type Line } from "./line.js";
import { fromTheRight, isRightToLeft, mirror } from "./right-to-left.js";

/** A piece of text as PDF.js gives it. */
export interface TextItem {
  str: string;
  dir: string;
  transform: number[];
  width: number;
  height: number;
}

/** In ems. A gap of `CELL_GAP` parts columns or cells, but a list's marker may stand further off. */
const WORD_GAP = 0.1;
const CELL_GAP = 1.15;
const MARKER_GAP = 3;

const NUMBER_MARKER = /^(?:[-–*]|\(?(?:\d{1,3}(?:\.\d+)*[.)]?|[a-z][.)]|[ivx]+[.)]))$/i;
const KANA = /^[\p{sc=Hiragana}\p{sc=Katakana}ー\s]+$/u;
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
/** TeX's older fonts draw an accent, and then step back to draw its letter. */
const ACCENTS = new Map(
  Array.from("`´ˆ˜¯˘˙¨˚˝ˇ¸", (accent, at) => [
    accent,
    "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327"[at],
  ]),
);

/** A page's lines in the order in which they are drawn. Each cell of a table's row is a line. */
export function gatherLines(items: readonly TextItem[]): Line[] {
  const runs = items.flatMap(runOf);
  const size = bodySize(runs);
  const isRuby = (run: Line) => run.size < 0.6 * size && KANA.test(run.text);
  const rows = rowsOf(runs.filter((run) => !isRuby(run))).map((row) =>
    isRightToLeft(row) ? cellsOf(fromTheRight(row)).map(mirror) : cellsOf(row),
  );
  const lines = joinJustified(rows);
  return isRightToLeft(runs) ? lines.map(mirror) : lines;
}

/** Nothing for white space, which shows as a gap, or for a watermark that runs across the page. */
function runOf({ str, dir, transform: [a, b, c, d, x, y], width, height }: TextItem): Line[] {
  const isVertical = dir === "ttb";
  const angle = Math.atan2(b, a) - (isVertical ? Math.PI / 2 : 0);
  if (str.trim() === "" || Math.abs(Math.sin(2 * angle)) > 0.5) return [];
  const [cos, sin] = [Math.round(Math.cos(angle)), Math.round(Math.sin(angle))];
  const left = x * cos + y * sin;
  const right = left + (isVertical ? height : width);
  return [{ text: str, left, right, y: y * cos - x * sin, size: Math.hypot(c, d) }];
}

function rowsOf(runs: readonly Line[]): Line[][] {
  const rows: Line[][] = [];
  let main: Line | undefined;
  for (const [at, run] of runs.entries()) {
    if (!main || !isLevel(main, run)) {
      rows.push([run]);
      main = run;
    } else if (!isOverprinted(runs[at - 1], run)) {
      rows[rows.length - 1].push(run);
      if (run.text.length > main.text.length) main = run;
    }
  }
  return rows;
}

/** By overlap, so that a superscript and a drop capital belong to their line. */
function isLevel(a: Line, b: Line): boolean {
  const overlap = Math.min(a.y + a.size, b.y + b.size) - Math.max(a.y, b.y);
  return overlap > 0.5 * Math.min(a.size, b.size);
}

/** Text is drawn twice to look bold. */
function isOverprinted(a: Line, b: Line): boolean {
  return a.text === b.text && Math.abs(a.left - b.left) < WORD_GAP * a.size;
}

function cellsOf(row: readonly Line[]): Line[] {
  const gaps = row.map((run, at) => (at === 0 ? Number.NaN : run.left - row[at - 1].right));
  const cells: Line[] = [];
  for (const [at, run] of row.entries()) {
    const cell = cells.at(-1);
    const gap = gaps[at] / run.size;
    // Justifying a narrow column can make spaces as wide as a gutter, but makes them all alike.
    const isStretched = [at - 1, at + 1].some((other) => Math.abs(gaps[other] - gaps[at]) < 0.3);
    const followsMarker = cells.length === 1 && isMarker(cells[0].text);
    const mayBeWide = gap < MARKER_GAP && (isStretched || followsMarker);
    if (cell && (Math.abs(gap) < CELL_GAP || (gap > 0 && mayBeWide))) extend(cell, run, gap);
    else cells.push({ ...run });
  }
  return cells;
}

/** Single words that reach from edge to edge of the line above or below are a line, not cells. */
function joinJustified(rows: Line[][]): Line[] {
  for (const [at, row] of rows.entries()) {
    if (row.length === 1 || row.some(({ text }) => text.includes(" "))) continue;
    const left = Math.min(row[0].left, row[row.length - 1].left);
    const right = Math.max(row[0].right, row[row.length - 1].right);
    const fits = (other: Line[] = []) =>
      other.length === 1 &&
      Math.abs(other[0].right - right) < 1 &&
      Math.abs(other[0].left - left) < MARKER_GAP * row[0].size;
    if (!fits(rows[at - 1]) && !fits(rows[at + 1])) continue;
    rows[at] = [{ ...row[0], left, right, text: row.map(({ text }) => text).join(" ") }];
  }
  return rows.flat();
}

function isMarker(text: string): boolean {
  return text.length < 12 && (NUMBER_MARKER.test(text) || text.replace(BULLET, "") === "");
}

function extend(line: Line, run: Line, gap: number): void {
  if (run.text.length > line.text.length) [line.y, line.size] = [run.y, run.size];
  line.right = Math.max(line.right, run.right);
  const isRaised = run.size < 0.85 * line.size && run.y > line.y + 0.2 * line.size;
  const accent = gap < -WORD_GAP ? ACCENTS.get(line.text.slice(-1)) : undefined;
  if (accent) {
    const letter = (run.text[0].replace("ı", "i") + accent).normalize();
    line.text = line.text.slice(0, -1) + letter + run.text.slice(1);
  } else if (isRaised && /^\d[\d,–]*$/.test(run.text)) {
    // After a word or a stop it calls a note, and after a number or a unit it is a power.
    const callsNote = /(?:\p{L}{3}|[.,;:!?"”“’»。、])$/u.test(line.text.slice(-3));
    if (!callsNote) line.text += run.text.replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]);
  } else {
    line.text += gap > WORD_GAP ? ` ${run.text}` : run.text;
  }
}
