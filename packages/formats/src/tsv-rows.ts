import { parseDecimal } from "./decimal.js";
import type { Line } from "./read-lines.js";
import type { Row } from "./row.js";

/** One row a line, whatever quotes it holds. `sample` shows whether cells were put in quotes. */
export async function* tsvRows(
  batches: AsyncIterable<Line[]>,
  sample: Line[],
): AsyncGenerator<Row[]> {
  const quoted = wasWrittenWithQuotes(sample.map(({ text }) => text.split("\t")));
  for await (const lines of batches) {
    yield lines.map(({ number, text }) => {
      const cells = text.split("\t");
      return { line: number, cells: quoted ? cells.map(unquote) : cells };
    });
  }
}

/** Spreadsheets wrap a cell that holds a quote and double that quote; R wraps every text. */
function wasWrittenWithQuotes(rows: string[][]): boolean {
  const texts = rows
    .filter((cells) => cells.length > 1)
    .flat()
    .filter((cell) => cell !== "" && parseDecimal(cell) === undefined);
  const withQuotes = texts.filter((cell) => cell.includes('"'));
  return (
    withQuotes.every(isWrapped) &&
    (withQuotes.length === texts.length || withQuotes.some((cell) => unquote(cell).includes('"')))
  );
}

function isWrapped(cell: string): boolean {
  const ends = cell.length >= 2 && cell.startsWith('"') && cell.endsWith('"');
  return ends && !cell.slice(1, -1).replaceAll('""', "").includes('"');
}

function unquote(cell: string): string {
  return isWrapped(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;
}
