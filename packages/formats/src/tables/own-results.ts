// A command's TSV output, as the next command's input. In any other table a backslash or an
// apostrophe is text, so these are known by headings that people do not choose.
import { unescapeTsv } from "../escape.js";
import type { Row } from "./row.js";

const OWN_HEADING = /^(?:source_(?:coverage|index|line|numbers|offset)|match_line)$/;

export function isOwnHeader({ cells }: Row): boolean {
  const isPlain = cells.every((cell) => /^[a-z_]+$/.test(cell));
  return isPlain && cells.some((cell) => OWN_HEADING.test(cell));
}

export async function* unescapeRows(batches: AsyncIterable<Row[]>): AsyncGenerator<Row[]> {
  for await (const rows of batches) {
    yield rows.map(({ line, cells }) => ({ line, cells: cells.map(unescapeTsv) }));
  }
}
