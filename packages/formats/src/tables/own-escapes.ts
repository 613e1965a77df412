// The tables that clsts wrote. In any other a backslash or an apostrophe is text, so ours are known
// by words that people do not choose.
import { unescapeCell } from "../escape.js";
import type { Row } from "./row.js";

/** The last cell of a row of translations whose texts are escaped, and the heading above it. */
export const ESCAPES = { cell: "clsts-escaped", heading: "clsts-escapes" };

/** A command's results have such a heading, and every row of them is escaped. */
const RESULT_HEADING = /^(?:source_(?:coverage|index|line|numbers|offset)|match_line)$/;

export function headsResults({ cells }: Row): boolean {
  const isPlain = cells.every((cell) => /^[a-z_]+$/.test(cell));
  return isPlain && cells.some((cell) => RESULT_HEADING.test(cell));
}

export function unescapeRow({ line, cells }: Row): Row {
  return { line, cells: cells.map(unescapeCell), written: cells };
}

/** The row as it was before it was written, without the column that says so. */
export function restoreRow(row: Row): Row {
  const { line, cells } = row;
  if (cells.at(-1) === ESCAPES.cell) return unescapeRow({ line, cells: cells.slice(0, -1) });
  return cells.at(-1) === ESCAPES.heading ? { line, cells: cells.slice(0, -1) } : row;
}
