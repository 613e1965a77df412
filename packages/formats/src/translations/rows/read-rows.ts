import { splitLines } from "../../read-lines.js";
import { indexOfName } from "../../tables/column.js";
import { parseDecimal } from "../../tables/decimal.js";
import { guessDelimiter } from "../../tables/guess-delimiter.js";
import { tableOfLines } from "../../tables/read-table.js";
import { isFilled, type Row } from "../../tables/row.js";
import type { Contents, Entry } from "../contents.js";
import type { TranslationOptions } from "../options.js";
import { Tally } from "../tally.js";
import type { TextStream } from "../text/text-stream.js";
import { plainUnit } from "../unit.js";
import { chooseColumns } from "./choose-columns.js";
import { languageOfLabel } from "./label-language.js";

/** CSV and TSV. */
export async function readRows(file: TextStream, options: TranslationOptions): Promise<Contents> {
  const { name, head } = file;
  const sample = head.split(/\r\n?|\n/, 200).map((text, index) => ({ number: index + 1, text }));
  // Texts full of tabs or line ends would mislead a guess, so a plain header comes first.
  const declared = /^(?:source([,;\t])target|"?sep=(.))/i.exec(head)?.slice(1).join("");
  const delimiter = options.delimiter ?? declared ?? guessDelimiter(sample);
  const header =
    options.header === false
      ? false
      : (knownHeader(sample[0].text, delimiter, options) ?? options.header);
  const lines = splitLines(name, file.pieces);
  const table = await tableOfLines(name, lines, { ...options, delimiter, header });
  const { from, to, source, target, id, context, score, unused } = chooseColumns(
    name,
    table,
    options,
  );

  function entryOf(row: Row): Entry {
    const { line, cells } = row;
    const cell = (at?: number) => (at === undefined ? "" : (cells[at] ?? ""));
    // Editors trim the tab that ends a row with no translation; elsewhere a short row is a fault.
    const translation = delimiter === "\t" ? cell(target.index) : target.text(row);
    const unit = plainUnit(line, source.text(row), translation);
    const number = parseDecimal(cell(score));
    if (cell(id)) unit.id = cell(id);
    if (cell(context)) unit.context = cell(context);
    if (number !== undefined) unit.score = number;
    const height = cells.reduce((sum, text) => sum + (text.match(/\n/g)?.length ?? 0), 1);
    const [start, end] = [file.lines.startOf(line), file.lines.startOf(line + height)];
    return { start, end, units: [unit] };
  }
  async function* entries() {
    for await (const rows of table.rows) yield rows.map(entryOf);
  }
  const unread = new Tally();
  unread.add("other columns", unused);
  return { format: delimiter === "\t" ? "tsv" : "csv", from, to, entries: entries(), unread };
}

/** The names by which the header is beyond doubt: those asked for, or ones in the first line. */
function knownHeader(first: string, delimiter: string, { columns, from, to }: TranslationOptions) {
  const asked = columns?.filter((column) => typeof column === "string") ?? [];
  if (asked.length > 0) return asked;
  const cells = first.split(delimiter).map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"));
  const pairs = [
    ["source", "target"],
    [from ?? "", to ?? ""],
  ];
  const named = pairs.find((pair) =>
    pair.every((label) => isFilled(label) && indexOfName(cells, label) >= 0),
  );
  // A glossary may start with "German,Deutsch" or "no,da", so two cells alone prove nothing.
  if (named || cells.length < 3) return named;
  const tags = cells.map((cell) => languageOfLabel(cell, []));
  const languages = cells.filter(
    (_, at) => tags[at] !== undefined && tags.indexOf(tags[at]) === at,
  );
  return languages.length >= 2 ? languages : undefined;
}
