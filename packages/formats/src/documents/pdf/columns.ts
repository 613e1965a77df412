import { type Line, widthOf } from "./line.js";
import { heaviest, median } from "./typical.js";

/** A column of prose is at least so many ems wide, and has at least so many lines. */
const COLUMN_WIDTH = 10;
const COLUMN_LINES = 4;

/**
 * A page's lines in reading order. Nearly all programs draw them in that order, which also keeps a
 * table's cells whole. So it is changed only where columns are drawn across, or the last one first.
 */
export function inReadingOrder(lines: Line[]): Line[] {
  const gutter = misdrawnGutter(lines);
  if (gutter === undefined) return lines;
  const ordered: Line[][] = [];
  let [left, right]: Line[][] = [[], []];
  function endColumns(): void {
    const isSplit = left.length > 0 && right.length > 0;
    ordered.push(...[left, right].map((column) => (isSplit ? inReadingOrder(column) : column)));
    [left, right] = [[], []];
  }
  for (const line of lines.toSorted((a, b) => b.y - a.y)) {
    if (line.right <= gutter) left.push(line);
    else if (line.left >= gutter) right.push(line);
    else {
      endColumns();
      ordered.push([line]);
    }
  }
  endColumns();
  return ordered.flat();
}

function misdrawnGutter(lines: readonly Line[]): number | undefined {
  const wide = lines.filter((line) => widthOf(line) > COLUMN_WIDTH * line.size);
  const firstEnd = wide.reduce((least, { right }) => Math.min(least, right), Infinity);
  const later = wide.filter(({ left }) => left > firstEnd);
  const gutter = heaviest(later.map(({ left }) => [Math.round(left), 1])) - 1;

  const isRight = (line: Line) => line.left >= gutter;
  const height = wide
    .filter(isRight)
    .map(({ y }) => y)
    .sort((a, b) => a - b);
  const isLevel = ({ y, size }: Line) =>
    y > height[0] - size && y < height[height.length - 1] + size;
  const beside = wide.filter((line) => isRight(line) || (line.right <= gutter && isLevel(line)));
  const sides = [beside.filter((line) => !isRight(line)), beside.filter(isRight)];
  const rows = Math.min(...sides.map((side) => side.length));
  const widths = sides.map((side) => median(side.map(widthOf)));
  if (rows < COLUMN_LINES || Math.min(...widths) < 0.8 * Math.max(...widths)) return undefined;

  const crossings = beside.filter((line, at) => isRight(line) !== isRight(beside[at - 1] ?? line));
  // On a mirrored page either column may be meant as the first.
  const isBackwards = crossings.length === 1 && isRight(beside[0]) && gutter > 0;
  return isBackwards || crossings.length > 1.4 * rows ? gutter : undefined;
}
