import { inputError } from "@clsts/errors";
import { quoteExcerpt } from "../escape.js";
import { mayGroupThousands, parseDecimal } from "./decimal.js";
import type { Row } from "./row.js";

/** Reads one column's cells. A row that is too short to have one is an error. */
export interface Column {
  /** Its place in a row, counted from 0. */
  index: number;
  text(row: Row): string;
  /** Accepts a decimal point or a decimal comma. */
  number(row: Row): number;
}

/** What a table's first rows show. */
export interface Layout {
  /** What messages call the file. */
  name: string;
  header: string[] | undefined;
  /** The usual number of cells in a row. */
  width: number;
  /** The first rows of data. */
  sample: Row[];
}

/** Where a column of that name is, counted from 0, or -1. Case and outer spaces do not count. */
export function indexOfName(header: string[], name: string): number {
  const folded = (text: string) => text.trim().normalize().toLowerCase();
  return header.findIndex((cell) => folded(cell) === folded(name));
}

export function selectColumn(reference: string | number, layout: Layout): Column {
  const { name, sample } = layout;
  const index = locate(reference, layout);
  const hasPoints = sample.some(({ cells }) => /\d\.\d/.test(cells[index] ?? ""));

  function text({ line, cells }: Row): string {
    if (index < cells.length) return cells[index];
    const message = `${name}, line ${line}: column ${index + 1} is missing; the row has only ${cells.length}. ${wayToColumn(index, layout)}`;
    throw inputError("CLSTS_INVALID_TABLE", message);
  }

  function number(row: Row): number {
    const cell = text(row);
    const value = parseDecimal(cell);
    if (value !== undefined && !(hasPoints && mayGroupThousands(cell))) return value;
    const problem =
      value === undefined
        ? "is not a number. Correct it, or choose other columns with --columns."
        : "is ambiguous in a column that has decimal points. Write it without the comma.";
    const message = `${name}, line ${row.line}, column ${index + 1}: ${quoteExcerpt(cell)} ${problem}`;
    throw inputError("CLSTS_INVALID_NUMBER", message);
  }

  return { index, text, number };
}

/** The delimiter is to blame only if it cuts no row. */
function wayToColumn(index: number, { header = [], sample }: Layout): string {
  const widest = Math.max(header.length, ...sample.map(({ cells }) => cells.length));
  if (index < widest) return "Add the cell, which may be empty, or remove the row.";
  if (widest > 1) return `The table has ${widest} columns. Choose among them with --columns.`;
  return "Separate the columns with tabs, commas or semicolons, or name the separator with --delimiter.";
}

function locate(reference: string | number, { name, header }: Layout): number {
  const index =
    typeof reference === "number" ? reference - 1 : indexOfName(header ?? [], reference);
  if (Number.isInteger(index) && index >= 0) return index;
  const choices = header
    ? `Its columns are ${header.map(quoteExcerpt).join(", ")}, or numbers from 1.`
    : "No header has that name; columns can also be chosen by number, from 1.";
  const message = `${name} has no column ${quoteExcerpt(String(reference))}. ${choices}`;
  throw inputError("CLSTS_UNKNOWN_COLUMN", message);
}
