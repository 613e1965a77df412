import type { Line } from "../read-lines.js";
import { parseDecimal } from "./decimal.js";
import { commonest, isFilled, type Row } from "./row.js";

/** How far a quote may be from the one that closes it. */
const MAXIMUM_LINES = 100;
const OPENS_CELL = /(?:^|\t)"/;

/** A row as a spreadsheet writes it, and the number of lines that it takes. */
interface QuotedRow {
  cells: string[];
  height: number;
}

/**
 * One row a line, unless a spreadsheet's quotes hold a tab or a line break. `sample` shows the
 * table's width, and whether cells were put in quotes.
 */
export async function* tsvRows(
  batches: AsyncIterable<Line[]>,
  sample: Line[],
): AsyncGenerator<Row[]> {
  const width = widthOf(sample);
  const quoted = wasWrittenWithQuotes(splitRows(sample, width, true).rows);
  const rowOf = ({ line, cells, isJoined }: SplitRow): Row => {
    return { line, cells: quoted || isJoined ? cells.map(unquote) : cells };
  };
  let open: Line[] = [];
  for await (const batch of batches) {
    const { rows, rest } = splitRows(open.concat(batch), width, false);
    open = rest;
    yield rows.map(rowOf);
  }
  yield splitRows(open, width, true).rows.map(rowOf);
}

/** Its cells still have their quotes. */
interface SplitRow extends Row {
  isJoined: boolean;
}

/** `rest` starts at a quote that later lines may close. */
function splitRows(lines: Line[], width: number, areLast: boolean) {
  const rows: SplitRow[] = [];
  let at = 0;
  while (at < lines.length) {
    const { number: line, text } = lines[at];
    const row = readQuoted(lines, at);
    if (row === "open" && !areLast) break;
    const isJoined =
      typeof row === "object" && mendsTable(row, lines.slice(at, at + row.height), width);
    rows.push({ line, cells: isJoined ? row.cells : cellsOf(text), isJoined });
    at += isJoined ? row.height : 1;
  }
  return { rows, rest: lines.slice(at) };
}

/** `split` leaves V8's compiled code, and takes twice as long for a line. */
function cellsOf(text: string): string[] {
  const cells: string[] = [];
  let start = 0;
  for (let tab = text.indexOf("\t"); tab >= 0; tab = text.indexOf("\t", start)) {
    cells.push(text.slice(start, tab));
    start = tab + 1;
  }
  cells.push(text.slice(start));
  return cells;
}

/** Lone quotes may pair up by chance, so lines that are rows as they stand are left so. */
function mendsTable({ cells }: QuotedRow, lines: Line[], width: number): boolean {
  if (cells.length !== width) return false;
  const widths = lines.map(({ text }) => text.split("\t").length);
  if (lines.length === 1) return widths[0] > width;
  return widths.filter((own) => own >= Math.max(2, width)).length < 2;
}

/** Undefined unless a cell starts with a quote and every quote is as a spreadsheet would put it. */
function readQuoted(lines: Line[], first: number): QuotedRow | "open" | undefined {
  const { text } = lines[first];
  if (!text.includes('"') || !OPENS_CELL.test(text)) return undefined;
  const cells: string[] = [];
  let open: string | undefined;
  for (let height = 1; height <= MAXIMUM_LINES; height++) {
    if (first + height > lines.length) return "open";
    for (const [index, piece] of lines[first + height - 1].text.split("\t").entries()) {
      const cell: string =
        open === undefined ? piece : `${open}${index === 0 ? "\n" : "\t"}${piece}`;
      const isQuoted = cell.startsWith('"');
      const unpaired = (open === undefined && isQuoted ? piece.slice(1) : piece).replaceAll(
        '""',
        "",
      );
      const quote = unpaired.indexOf('"');
      if (isQuoted ? quote >= 0 && !isWrapped(cell) : piece.includes('"')) return undefined;
      open = isQuoted && quote < 0 ? cell : undefined;
      if (open === undefined) cells.push(cell);
    }
    if (open === undefined) return { cells, height };
  }
  return undefined;
}

function widthOf(sample: Line[]): number {
  const widths: number[] = [];
  for (let at = 0; at < sample.length; ) {
    const { text } = sample[at];
    const row = readQuoted(sample, at);
    const isRow = typeof row === "object" && row.cells.length > 1;
    if (isFilled(text)) widths.push((isRow ? row.cells : text.split("\t")).length);
    at += isRow ? row.height : 1;
  }
  return commonest(widths.filter((width) => width > 1));
}

/** Spreadsheets wrap a cell that holds a quote and double that quote; R wraps every text. */
function wasWrittenWithQuotes(rows: Row[]): boolean {
  const texts = rows
    .flatMap(({ cells }) => (cells.length > 1 ? cells : []))
    .filter((cell) => cell !== "" && parseDecimal(cell) === undefined);
  const withQuotes = texts.filter((cell) => cell.includes('"'));
  return (
    withQuotes.every(isWrapped) &&
    (withQuotes.length === texts.length || withQuotes.some((cell) => /["\t\n]/.test(unquote(cell))))
  );
}

function isWrapped(cell: string): boolean {
  const ends = cell.length >= 2 && cell.startsWith('"') && cell.endsWith('"');
  return ends && !cell.slice(1, -1).replaceAll('""', "").includes('"');
}

function unquote(cell: string): string {
  return isWrapped(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;
}
