import { splitLines } from "../../read-lines.js";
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
  const table = await tableOfLines(file.name, splitLines(file.name, file.pieces), options);
  const { from, to, source, target } = await chooseColumns(table, options);
  const [id, context, score] = DETAIL_HEADINGS.map((names) =>
    names
      .map((name) => indexOfName(table.header ?? [], name))
      .find((at) => at >= 0 && at !== source.index && at !== target.index),
  );
  const isTsv = table.delimiter === "\t";

  function entryOf(row: Row): Entry {
    const { line, cells, written = cells } = row;
    const cell = (at?: number) => (at === undefined ? "" : (cells[at] ?? ""));
    // Editors trim the tab that ends a row with no translation; elsewhere a short row is a fault.
    const unit = plainUnit(line, source.text(row), isTsv ? cell(target.index) : target.text(row));
    const number = parseDecimal(cell(score));
    if (cell(id)) unit.id = cell(id);
    if (cell(context)) unit.context = cell(context);
    if (number !== undefined) unit.score = number;
    const height = written.reduce((sum, text) => sum + (text.match(/\n/g)?.length ?? 0), 1);
    const [start, end] = [file.lines.startOf(line), file.lines.startOf(line + height)];
    return { start, end, units: [unit] };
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
