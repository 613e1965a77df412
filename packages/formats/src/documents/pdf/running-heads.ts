import { bodySize, type Line } from "./line.js";

/** A head or a foot has at most so many rows, and this many ems part it from the body. */
const MAXIMUM_ROWS = 3;
const SET_APART = 1.6;
/** Left and right pages may have different heads, and a chapter's first page none. */
const NEIGHBOURS = [-4, -2, -1, 1, 2, 4];

const NUMBER = /\d+|\b(?:[ivx]{1,6}|[IVX]{1,6})\b/g;
const LONE_NUMBER = /^(?:[-–—[(] ?)?(\d+)(?: ?[-–—\])]| ?\/ ?\d+)?$|^\p{L}+ (\d+) \p{L}+ \d+$/u;
const ROMAN: Record<string, number> = { i: 1, v: 5, x: 10 };

interface Row {
  lines: Line[];
  /** Its height on the page, rounded. */
  place: number;
  /** What it would have in common with the same head on another page. */
  signs: Set<string>;
}

/**
 * The pages without running heads, feet and page numbers. These stand apart at a page's edge, at a
 * height where most pages repeat a text or count along with their neighbours. Going by the height
 * also finds the head of a section that is too short to repeat it.
 */
export function withoutRunningHeads(pages: readonly Line[][]): Line[][] {
  const size = bodySize(pages.flat());
  const edges = pages.map((lines, page) =>
    edgeRows(lines).map((row): Row => {
      return { lines: row, place: Math.round(row[0].y / 2), signs: signsOf(row, page, size) };
    }),
  );
  const recurs = (row: Row, page: number) =>
    NEIGHBOURS.flatMap((step) => edges[page + step] ?? []).some(
      ({ place, signs }) =>
        Math.abs(place - row.place) <= 1 && [...row.signs].some((sign) => signs.has(sign)),
    );

  // Any line at that height votes against, so a body that starts there on most pages is safe.
  const votes = new Map<number, number>();
  for (const [page, lines] of pages.entries()) {
    const heads = new Set(edges[page].filter((row) => recurs(row, page)).map((row) => row.place));
    for (const place of new Set(lines.map(({ y }) => Math.round(y / 2)))) {
      votes.set(place, (votes.get(place) ?? 0) + (heads.has(place) ? 1 : -1));
    }
  }
  return pages.map((lines, page) => {
    const isHead = (row: Row) =>
      row.signs.size > 0 && ((votes.get(row.place) ?? 0) > 0 || isPageNumber(row.lines, page));
    const heads = new Set(edges[page].filter(isHead).flatMap((row) => row.lines));
    return lines.filter((line) => !heads.has(line));
  });
}

function edgeRows(lines: readonly Line[]): Line[][] {
  const rows: Line[][] = [];
  for (const line of lines.toSorted((a, b) => b.y - a.y)) {
    const row = rows.at(-1);
    if (row && row[0].y - line.y < line.size / 2) row.push(line);
    else rows.push([line]);
  }
  return [...new Set([...firstRowsApart(rows), ...firstRowsApart(rows.toReversed())])];
}

function firstRowsApart(rows: Line[][]): Line[][] {
  const last = rows.slice(0, MAXIMUM_ROWS).findLastIndex(([line], at) => {
    const next = rows.at(at + 1)?.[0];
    return !next || Math.abs(line.y - next.y) > SET_APART * line.size;
  });
  return rows.slice(0, last + 1);
}

/** The row's text, and for each number in it how far it is from the page's. A title has no signs. */
function signsOf(row: readonly Line[], page: number, size: number): Set<string> {
  const signs = new Set<string>();
  if (row.some((line) => line.size > 1.25 * size)) return signs;
  signs.add(row.map(({ text }) => text).join(" "));
  // "Chapter 2" on page 2 is a heading.
  for (const { text } of row.filter((line) => line.size <= 1.1 * size && line.text.length < 200)) {
    for (const { 0: number, index } of text.matchAll(NUMBER)) {
      const [before, after] = [text.slice(0, index), text.slice(index + number.length)];
      signs.add(`${before}\n${numberValue(number) - page}\n${after}`);
    }
  }
  return signs;
}

/** For a document that is too short to show a pattern. */
function isPageNumber(row: readonly Line[], page: number): boolean {
  const match = row.length === 1 ? LONE_NUMBER.exec(row[0].text) : null;
  return match !== null && Number(match[1] ?? match[2]) === page + 1;
}

function numberValue(number: string): number {
  if (/^\d/.test(number)) return Number(number);
  const digits = Array.from(number.toLowerCase(), (letter) => ROMAN[letter]);
  return digits.reduce((sum, digit, at) => sum + (digit < digits[at + 1] ? -digit : digit), 0);
}
