import { heaviest } from "./typical.js";

/**
 * Text on one baseline, in points. The page is turned and mirrored so that text always runs from
 * `left` to `right`, and the next line has a smaller `y`.
 */
export interface Line {
  text: string;
  left: number;
  right: number;
  y: number;
  /** Of the font. Distances are judged in this unit, the em. */
  size: number;
}

/** Gives the lines of each page of a PDF file, as they are drawn. It may take `bytes` over. */
export type PageReader = (name: string, bytes: Uint8Array) => AsyncIterable<Line[]>;

/** A private-use character is a bullet in Symbol or Wingdings. */
export const BULLET = /^(?:[•◦▪▫‣⁃∙●○■□◆◇►▶➢➤✓✔・]\s*|\p{Co}(?:\s+|$))/u;

/** What leads to the page number in a table of contents. */
export const DOT_LEADER = / ?(?:\. ?){5,}/;

export function widthOf({ left, right }: Line): number {
  return right - left;
}

/** The size in which most of the text is set. */
export function bodySize(lines: readonly Line[]): number {
  return heaviest(lines.map(({ size, text }) => [Math.round(2 * size) / 2, text.length]));
}

export function startsColumn(line: Line, next: Line): boolean {
  return (next.left > line.right || next.right < line.left) && next.y > line.y + 2.5 * line.size;
}

export function splitWhere(
  lines: readonly Line[],
  parts: (line: Line, next: Line) => boolean,
): Line[][] {
  const groups: Line[][] = [];
  for (const [at, line] of lines.entries()) {
    if (at === 0 || parts(lines[at - 1], line)) groups.push([line]);
    else groups[groups.length - 1].push(line);
  }
  return groups;
}
