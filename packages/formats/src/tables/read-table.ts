import type { DecodeOptions } from "../decoding/decode-text.js";
import { inputError } from "../errors.js";
import { quoteExcerpt } from "../escape.js";
import { peek } from "../peek.js";
import { type Line, readLines } from "../read-lines.js";
import type { Source } from "../source.js";
import { type Column, indexOfName, selectColumn } from "./column.js";
import { csvRows } from "./csv-rows.js";
import { guessDelimiter } from "./guess-delimiter.js";
import {
  columnNames,
  firstBelowTitles,
  leadingRows,
  looksLikeHeader,
  numericColumns,
  textColumns,
} from "./guess-header.js";
import { isOwnHeader, unescapeRows } from "./own-results.js";
import { commonest, isFilled, type Row } from "./row.js";
import { tsvRows } from "./tsv-rows.js";

/** How many lines and rows the layout is guessed from. */
const SAMPLE_LENGTH = 200;

export interface TableOptions extends DecodeOptions {
  /** Guessed when left out. A tab means TSV, in which a lone quote is text. */
  delimiter?: string;
  /** Whether there is a header, or names by which to know it. Guessed when left out. */
  header?: boolean | string[];
}

export interface Table {
  header: string[] | undefined;
  /** The usual number of cells in a row. */
  width: number;
  /** The columns, counted from 1, that hold numbers in the first rows. */
  numericColumns: number[];
  /** The other columns, but for those that are empty in the first rows. */
  textColumns: number[];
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

/** As `readTable`, for a reader that has to look at the lines first. */
export async function tableOfLines(
  name: string,
  lines: AsyncIterable<Line[]>,
  options: TableOptions,
): Promise<Table> {
  const { delimiter, rows } = await splitRows(name, lines, options);
  const { head, all, close } = await peek(filterRows(rows, hasContent), SAMPLE_LENGTH);
  const start = head.flat().slice(0, SAMPLE_LENGTH);

  const headerRow = findHeader(start, options.header);
  const firstRow = headerRow ? start.at(start.indexOf(headerRow) + 1) : firstBelowTitles(start);
  if (!firstRow) {
    await close();
    const way = headerRow ? " If its only row is not a header, pass --no-header." : "";
    throw inputError("CLSTS_EMPTY_FILE", `${name} has no rows of data.${way}`);
  }
  const top = headerRow ?? firstRow;
  if (top !== start[0]) {
    options.onWarning?.(`${name}: the text above line ${top.line} is skipped as a title.`);
  }
  const isOwn = delimiter === "\t" && headerRow !== undefined && isOwnHeader(headerRow);
  if (headerRow && options.header === undefined && !isOwn) {
    options.onWarning?.(
      `${name}, line ${top.line}: taken as a header. Say so with --header, or pass --no-header.`,
    );
  }

  const sample = start.slice(start.indexOf(firstRow));
  const header = headerRow && columnNames(headerRow, sample);
  const width = header?.length ?? commonest(sample.map(({ cells }) => cells.length));
  const checkWidth = widthChecker(name, width, { ...options, delimiter });
  const data = filterRows(all, (row) => {
    if (row.line < firstRow.line) return false;
    if (headerRow && repeats(row, headerRow)) {
      options.onWarning?.(`${name}, line ${row.line}: skipped, because it repeats the header.`);
      return false;
    }
    checkWidth(row);
    return true;
  });

  return {
    header,
    width,
    numericColumns: numericColumns(sample).map((index) => index + 1),
    textColumns: textColumns(sample, width).map((index) => index + 1),
    rows: isOwn ? unescapeRows(data) : data,
    column: (reference) => selectColumn(reference, { name, header, sample }),
    close,
  };
}

/** A surplus cell in CSV is nearly always a sentence cut at its own comma; TSV files often add notes. */
function widthChecker(name: string, width: number, { delimiter, onWarning }: TableOptions) {
  let warned = false;
  return ({ line, cells }: Row): void => {
    if (warned || !cells.slice(width).some(isFilled)) return;
    const surplus = `${name}, line ${line}: ${cells.length} cells where the table has ${width}.`;
    if (delimiter !== "\t") {
      const way = `Put quotes around a text that holds "${delimiter}", or name the separator with --delimiter.`;
      throw inputError("CLSTS_INVALID_TABLE", `${surplus} ${way}`);
    }
    warned = true;
    onWarning?.(`${surplus} If a text holds a tab, replace that with a space.`);
  };
}

/** Joined files each bring their header. A lone cell may be the same by chance. */
function repeats({ cells }: Row, header: Row): boolean {
  return cells.length > 1 && header.cells.every((name, index) => name === cells[index]);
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
  const delimiter = options.delimiter ?? declared ?? guessDelimiter(sample);
  const rows = delimiter === "\t" ? tsvRows(all, sample) : csvRows(all, { name, delimiter });
  return { delimiter, rows };
}

function findHeader(rows: Row[], header: TableOptions["header"]): Row | undefined {
  if (header === false) return undefined;
  const candidates = leadingRows(rows);
  const named = candidates.find(
    ({ cells }) => Array.isArray(header) && header.every((name) => indexOfName(cells, name) >= 0),
  );
  const guessed = () =>
    candidates.findLast((row, index) => looksLikeHeader(row, rows.slice(index + 1)));
  return named ?? guessed() ?? (header ? candidates.at(-1) : undefined);
}

function hasContent({ cells }: Row): boolean {
  return cells.some(isFilled);
}

async function* filterRows(batches: AsyncIterable<Row[]>, keep: (row: Row) => boolean) {
  for await (const rows of batches) {
    const kept = rows.filter(keep);
    if (kept.length > 0) yield kept;
  }
}
