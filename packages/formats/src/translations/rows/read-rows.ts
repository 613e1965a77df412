import { type Line, splitLines } from "../../read-lines.js";
import { chooseColumns } from "../../tables/choose-columns.js";
import { indexOfName } from "../../tables/column.js";
import { parseDecimal } from "../../tables/decimal.js";
import { tableOfLines } from "../../tables/read-table.js";
import type { Row } from "../../tables/row.js";
import type { Contents, Entry } from "../contents.js";
import type { TranslationOptions } from "../options.js";
import { Tally } from "../tally.js";
import type { TextStream } from "../text/text-stream.js";
import { plainUnit } from "../unit.js";

const DETAIL_HEADINGS = [["id", "key", "string id"], ["context"], ["score"]];

/** CSV and TSV. */
export async function readRows(file: TextStream, options: TranslationOptions): Promise<Contents> {
  const lines = narrowed(splitLines(file.name, file.pieces));
  const table = await tableOfLines(file.name, lines, options);
  const { from, to, source, target } = await chooseColumns(table, options);
  const [id, context, score] = DETAIL_HEADINGS.map((names) =>
    names
      .map((name) => indexOfName(table.header ?? [], name))
      .find((at) => at >= 0 && at !== source.index && at !== target.index),
  );
  const isTsv = table.delimiter === "\t";

  function entryOf(row: Row): Entry {
    const { line, cells, written = cells } = row;
    // Editors trim the tab that ends a row with no translation; elsewhere a short row is a fault.
    const unit = plainUnit(line, source.text(row), isTsv ? cells[target.index] : target.text(row));
    const number = score === undefined ? undefined : parseDecimal(cells[score] ?? "");
    if (id !== undefined && cells[id]) unit.id = cells[id];
    if (context !== undefined && cells[context]) unit.context = cells[context];
    if (number !== undefined) unit.score = number;
    const end = file.lines.startOf(line + heightOf(written));
    return { start: file.lines.startOf(line), end, units: [unit] };
  }
  async function* entries() {
    for await (const rows of table.rows) yield rows.map(entryOf);
  }
  const used = new Set(
    [source.index, target.index, id, context, score].filter((at) => at !== undefined),
  );
  const unread = new Tally();
  unread.add("other columns", table.width - used.size);
  return { format: isTsv ? "tsv" : "csv", from, to, entries: entries(), unread };
}

/**
 * A slice keeps its whole chunk alive, and takes two bytes a character if anything in the chunk does.
 * Parsed anew, most lines of a Latin script take one, and patterns read those several times faster.
 */
async function* narrowed(batches: AsyncIterable<Line[]>): AsyncGenerator<Line[]> {
  for await (const lines of batches) {
    const texts: string[] = JSON.parse(JSON.stringify(lines.map(({ text }) => text)));
    yield lines.map(({ number }, at) => ({ number, text: texts[at] }));
  }
}

/** The number of lines that a row takes. */
function heightOf(cells: readonly string[]): number {
  let height = 1;
  for (const cell of cells) if (cell.includes("\n")) height += cell.split("\n").length - 1;
  return height;
}
