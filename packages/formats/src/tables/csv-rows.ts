import { codeOf, inputError } from "@clsts/errors";
import { type Line, MAXIMUM_LINE_LENGTH } from "../read-lines.js";
import type { Row } from "./row.js";

/** RFC 4180 rows, each with the line that it starts on. A quoted cell may span lines. */
export async function* csvRows(
  batches: AsyncIterable<Line[]>,
  { name, delimiter }: { name: string; delimiter: string },
): AsyncGenerator<Row[]> {
  const { parse } = await (typeof Buffer === "undefined"
    ? import("csv-parse/browser/esm/sync")
    : import("csv-parse/sync"));
  const dialect = { delimiter, record_delimiter: "\n", relax_column_count: true, ltrim: true };

  const unclosed = ({ number }: Line) =>
    inputError(
      "CLSTS_INVALID_TABLE",
      `${name}, line ${number}: a quote opens a cell and does not close it. ` +
        'Put the whole cell in quotes, and write a quote inside it as "".',
    );

  /** A stray quote is text within one line, but may not swallow the lines after it. */
  function checkQuotes(lines: Line[]): void {
    try {
      parse(join(lines), dialect);
    } catch {
      throw unclosed(lines[0]);
    }
  }

  let open: Line[] = [];
  function keepOpen(lines: Line[]): void {
    open = lines;
    const length = lines.reduce((sum, { text }) => sum + text.length + 1, 0);
    if (length > MAXIMUM_LINE_LENGTH) throw unclosed(lines[0]);
  }

  for await (const batch of batches) {
    const lines = open.concat(batch);
    // Parsing an open cell again for each batch that cannot close it would take quadratic time.
    if (open.length > 0 && !batch.some(({ text }) => text.includes('"'))) {
      keepOpen(lines);
      continue;
    }
    const rows: Row[] = [];
    let used = 0;
    try {
      parse(join(lines), {
        ...dialect,
        relax_quotes: true,
        on_record(cells: string[], { lines: end }: { lines: number }) {
          if (end - used > 1) checkQuotes(lines.slice(used, end));
          rows.push({ line: lines[used].number, cells });
          used = end;
          return null;
        },
      });
    } catch (error) {
      // The closing quote may be in the next batch.
      if (codeOf(error) !== "CSV_QUOTE_NOT_CLOSED") throw error;
    }
    keepOpen(lines.slice(used));
    yield rows;
  }
  if (open.length > 0) throw unclosed(open[0]);
}

function join(lines: Line[]): string {
  return lines.map(({ text }) => `${text}\n`).join("");
}
