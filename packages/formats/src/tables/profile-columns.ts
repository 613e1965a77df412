import { catalogueEntry, lengthInLetters } from "@clsts/text/internal";
import type { Layout } from "./column.js";
import { parseDecimal } from "./decimal.js";
import { ID_HEADING, REMARK_HEADING } from "./headings.js";
import { isFilled, type Row } from "./row.js";

/** An id, a product number, a key, a path or an address. */
const CODE = /^(?=.*(?:[\d_@]|:\/|\w\.\w))[!-~]+$/;
/** A date, a time, a price or a telephone number. */
const FIGURES = /^(?=.*\d)\P{L}+$/u;
const LABEL = { letters: 24, values: 30, distinctShare: 2 / 3 };
/** The mean length, in letters, from which cells are sentences and not terms. */
const PROSE_LETTERS = 14;

/** What a column holds, going by its heading and its first cells. */
export interface Profile {
  /** Counted from 0. */
  index: number;
  heading: string;
  /** The filled cells. */
  cells: string[];
  kind: "empty" | "number" | "code" | "remark" | "label" | "text";
  isProse: boolean;
}

export function profileColumns({ header = [], sample, width }: Layout): Profile[] {
  return Array.from({ length: width }, (_, index) => {
    const cells = filledCells(sample, index);
    const column = { index, heading: header[index] ?? "", cells, isProse: areProse(cells) };
    return { ...column, kind: kindOf(column) };
  });
}

export function filledCells(rows: Row[], index: number): string[] {
  return rows.map(({ cells }) => (cells[index] ?? "").trim()).filter(isFilled);
}

export function areNumbers(cells: string[]): boolean {
  return most(cells, (cell) => parseDecimal(cell) !== undefined);
}

export function areCodes(cells: string[]): boolean {
  return most(cells, (cell) => CODE.test(cell) || FIGURES.test(cell));
}

export function areProse(cells: string[]): boolean {
  const letters = lengthInLetters(cells.join(""));
  // Scripts without case are often without spaces too.
  return (
    letters >= PROSE_LETTERS * cells.length && most(cells, (cell) => /\p{L} |\p{Lo}/u.test(cell))
  );
}

function kindOf({ heading, cells, isProse }: Omit<Profile, "kind">): Profile["kind"] {
  if (areNumbers(cells)) return "number";
  if (REMARK_HEADING.test(heading)) return "remark";
  // Above sentences, "id" is Indonesian.
  if (ID_HEADING.test(heading) && !(isProse && heading.length === 2)) return "code";
  if (cells.length === 0) return "empty";
  if (areCodes(cells)) return "code";
  return areLabels(cells) ? "label" : "text";
}

/** A few short values that recur, as genres do, or language tags. */
function areLabels(cells: string[]): boolean {
  const values = [...new Set(cells)];
  if (values.every((value) => catalogueEntry(value)?.tag === value)) return true;
  const isShort = (value: string) =>
    lengthInLetters(value) <= LABEL.letters && value.split(" ").length <= 2;
  const mostValues = Math.min(LABEL.values, LABEL.distinctShare * cells.length);
  return values.length <= mostValues && values.every(isShort);
}

function most(cells: string[], test: (cell: string) => boolean): boolean {
  return 2 * cells.filter(test).length > cells.length;
}
