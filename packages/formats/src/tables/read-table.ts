import { inputError } from "@clsts/errors";
import type { DecodeOptions } from "../decoding/decode-text.js";
import { quoteExcerpt } from "../escape.js";
import { peek } from "../peek.js";
import { type Line, readLines } from "../read-lines.js";
import type { Source } from "../source.js";
import { type Column, indexOfName, type Layout, selectColumn } from "./column.js";
import { csvRows } from "./csv-rows.js";
import { guessDelimiter } from "./guess-delimiter.js";
import { columnNames, firstBelowTitles, headerOdds, leadingRows } from "./guess-header.js";
import { headsResults, restoreRow, unescapeRow } from "./own-escapes.js";
import { areNumbers, filledCells } from "./profile-columns.js";
import { commonest, isFilled, type Row } from "./row.js";
import { tsvRows } from "./tsv-rows.js";

/** How many lines and rows the layout is guessed from. */
const SAMPLE_LENGTH = 200;

export interface TableOptions extends DecodeOptions {
  /** Guessed when left out. A tab means TSV, in which a lone quote is text. */
  delimiter?: string;
  /** Whether there is a header, or names by which to know it. Guessed when left out. */
  header?: boolean | string[];
  /** The columns that will be read, by name or by number from 1. A name shows which row is the header. */
  columns?: readonly (string | number)[];
}

export interface Table extends Layout {
  delimiter: string;
  /** The columns, counted from 1, that hold numbers in the first rows. */
  numericColumns: number[];
  /** The rows below the header, in batches, without the blank ones. Can be read once. */
  rows: AsyncIterable<Row[]>;
  /** A column by its name in the header, or by its number counted from 1. */
  column(reference: string | number): Column;
  /** Releases the source. Reading `rows`, wholly or in part, does that too. */
  close(): Promise<unknown>;
}

/**
 * Opens a TSV or CSV table. Only its first rows are read here; the rest stream.
 *
 * @throws `CLSTS_EMPTY_FILE` if there is no row of data, `CLSTS_INVALID_TABLE` for an open quote or
 * surplus cells, and what `readLines` throws.
 */
export function readTable(source: Source, options: TableOptions = {}): Promise<Table> {
  return tableOfLines(source.name, readLines(source, options), options);
}

/**
 * As `readTable`, for a reader that has to look at the lines first. Where the columns to read are
 * known, a row of TSV with no header `mayHaveNotes` after its other cells.
 */
export async function tableOfLines(
  name: string,
  lines: AsyncIterable<Line[]>,
  options: TableOptions,
  mayHaveNotes = options.columns !== undefined,
): Promise<Table> {
  const { onWarning } = options;
  const { delimiter, rows } = await splitRows(name, lines, options);
  const filled = mapRows(rows, (row) => (row.cells.some(isFilled) ? restoreRow(row) : undefined));
  const { head, all, close } = await peek(filled, SAMPLE_LENGTH);
  const start = head.flat().slice(0, SAMPLE_LENGTH);

  const { headerRow, doubt } = findHeader(start, options);
  const firstRow = headerRow ? start.at(start.indexOf(headerRow) + 1) : firstBelowTitles(start);
  if (!firstRow) {
    await close();
    const way = headerRow ? " If its only row is not a header, pass --no-header." : "";
    throw inputError("CLSTS_EMPTY_FILE", `${name} has no rows of data.${way}`);
  }
  const top = headerRow ?? firstRow;
  if (top !== start[0])
    onWarning?.(`${name}: the text above line ${top.line} is skipped as a title.`);
  const areResults = delimiter === "\t" && headerRow !== undefined && headsResults(headerRow);
  if (doubt && !areResults) onWarning?.(`${name}, ${doubt}`);

  const sample = start.slice(start.indexOf(firstRow));
  const header = headerRow && columnNames(headerRow, sample);
  const width = header?.length ?? commonest(sample.map(({ cells }) => cells.length));
  const layout = { name, header, width, sample };
  const checkWidth = widthChecker(layout, delimiter, mayHaveNotes, options);
  try {
    // A row that is cut in the wrong place would mislead the choice of columns.
    sample.forEach(checkWidth);
  } catch (error) {
    await close();
    throw error;
  }
  const data = mapRows(all, (row) => {
    if (row.line < firstRow.line) return undefined;
    if (headerRow && repeats(row, headerRow)) {
      onWarning?.(`${name}, line ${row.line}: skipped, because it repeats the header.`);
      return undefined;
    }
    checkWidth(row);
    return areResults ? unescapeRow(row) : row;
  });

  const numbers = Array.from({ length: width }, (_, index) => index + 1);
  return {
    ...layout,
    delimiter,
    numericColumns: numbers.filter((number) => areNumbers(filledCells(sample, number - 1))),
    rows: data,
    column: (reference) => selectColumn(reference, layout),
    close,
  };
}

/** A surplus cell is nearly always a text cut at its own comma or tab, which makes a false pair. */
function widthChecker(
  { name, header, width }: Layout,
  delimiter: string,
  mayHaveNotes: boolean,
  { onWarning }: TableOptions,
) {
  const isBareTsv = delimiter === "\t" && !header;
  let warned = false;
  return ({ line, cells }: Row): void => {
    if (warned || cells.length <= width || !cells.slice(width).some(isFilled)) return;
    const way =
      delimiter === "\t"
        ? "If a text holds a tab, replace that with a space."
        : `Put quotes around a text that holds "${delimiter}", or name the separator with --delimiter.`;
    const message = `${name}, line ${line}: ${cells.length} cells where the table has ${width}. ${way}`;
    if (!isBareTsv) throw inputError("CLSTS_INVALID_TABLE", message);
    if (!mayHaveNotes) {
      const notes = "If the last cells are notes, name the columns to read with --columns.";
      throw inputError("CLSTS_INVALID_TABLE", `${message} ${notes}`);
    }
    warned = true;
    onWarning?.(message);
  };
}

/** Joined files each bring their header. A lone cell may be the same by chance. */
function repeats({ cells, written }: Row, header: Row): boolean {
  return !written && cells.length > 1 && header.cells.every((name, index) => name === cells[index]);
}

async function splitRows(name: string, lines: AsyncIterable<Line[]>, options: TableOptions) {
  if (options.delimiter !== undefined && !/^[^"\r\n]+$/.test(options.delimiter)) {
    const message = `${quoteExcerpt(options.delimiter)} cannot separate cells. Give --delimiter a character such as "," or ";".`;
    throw inputError("CLSTS_INVALID_OPTION", message);
  }
  const { head, all } = await peek(lines, SAMPLE_LENGTH);
  const [first] = head[0];
  // Excel's way for a file to name its delimiter.
  const declared = /^"?sep=(.)"?[,;\t]*$/i.exec(first.text)?.[1];
  if (declared) first.text = "";
  const sample = head.flat().slice(0, SAMPLE_LENGTH);
  // Texts full of tabs or line ends would mislead a guess, so a plain header comes first.
  const plain = /^source([,;\t])target/i.exec(first.text)?.[1];
  const delimiter = options.delimiter ?? declared ?? plain ?? guessDelimiter(sample);
  const rows = delimiter === "\t" ? tsvRows(all, sample) : csvRows(all, { name, delimiter });
  return { delimiter, rows };
}

/** `doubt` is a warning about a guess. */
function findHeader(rows: Row[], options: TableOptions): { headerRow?: Row; doubt?: string } {
  const { header, columns = [], languages = [] } = options;
  if (header === false) return {};
  const candidates = leadingRows(rows);
  const names = Array.isArray(header) ? header : columns.filter((name) => typeof name === "string");
  const named = candidates.find(
    ({ cells }) => names.length > 0 && names.every((name) => indexOfName(cells, name) >= 0),
  );
  if (named) return { headerRow: named };

  const given = languages.filter((tag) => tag !== undefined);
  const odds = candidates.map((row, index) => headerOdds(row, rows.slice(index + 1), given));
  const at = odds.findLastIndex((each) => each !== "none");
  if (header || names.length > 0) return { headerRow: candidates.at(at) };
  if (at < 0) return {};
  const row = candidates[at];
  if (odds[at] === "certain") return { headerRow: row };
  return odds[at] === "likely"
    ? {
        headerRow: row,
        doubt: `line ${row.line}: taken as a header. Say so with --header, or pass --no-header.`,
      }
    : { doubt: `line ${row.line}: read as data. Say so with --no-header, or pass --header.` };
}

/** Leaves out the rows for which `change` gives nothing. */
async function* mapRows(batches: AsyncIterable<Row[]>, change: (row: Row) => Row | undefined) {
  for await (const rows of batches) {
    const kept = rows.map(change).filter((row) => row !== undefined);
    if (kept.length > 0) yield kept;
  }
}
