import { namesOfLanguage } from "../language-names.js";
import { parseDecimal } from "./decimal.js";
import { commonest, isFilled, type Row } from "./row.js";

const MAXIMUM_TITLE_ROWS = 20;
const LANGUAGES =
  "ar bg ca cs da de el en es et fi fr he hi hr hu it ja ko nl pl pt ro ru sk sl sv tr uk vi xh zh";
const USUAL_WORDS = new Set(
  `a b s id source src target tgt trg text sentence sent segment word phrase original translation
  reference hypothesis premise query question first second left right column col score gold label
  similarity texto frase origen destino traducción quelle ziel satz übersetzung`.split(/\s+/),
);

/** The columns, counted from 0, in which most filled cells are numbers. */
export function numericColumns(rows: Row[]): number[] {
  const width = commonest(rows.map(({ cells }) => cells.length));
  return Array.from({ length: width }, (_, column) => column).filter((column) => {
    const filled = rows.map(({ cells }) => cells[column] ?? "").filter(isFilled);
    return 2 * filled.filter((cell) => parseDecimal(cell) !== undefined).length > filled.length;
  });
}

/** The columns, counted from 0, that hold something other than numbers. */
export function textColumns(rows: Row[], width: number): number[] {
  const numeric = new Set(numericColumns(rows));
  return Array.from({ length: width }, (_, column) => column).filter(
    (column) => !numeric.has(column) && rows.some(({ cells }) => isFilled(cells[column] ?? "")),
  );
}

/** The first full row, and the thinner ones above it, which may be titles. */
export function leadingRows(rows: Row[]): Row[] {
  const filled = rows.map(({ cells }) => cells.filter(isFilled).length);
  const usual = Math.max(2, commonest(filled.filter((count) => count > 1)));
  const first = filled.slice(0, MAXIMUM_TITLE_ROWS + 1).findIndex((count) => count >= usual);
  return rows.slice(0, Math.max(first, 0) + 1);
}

/**
 * Where the data starts when there is no header to go by. A title has no delimiter, or is one
 * cell above a row of three or more; above a row of two, it could be a pair that lacks a side.
 */
export function firstBelowTitles(rows: Row[]): Row | undefined {
  const leading = leadingRows(rows);
  const filled = (row?: Row) => row?.cells.filter(isFilled).length ?? 0;
  const isWide = filled(leading.at(-1)) > 2;
  return leading.find((row) => (isWide ? filled(row) : row.cells.length) > 1) ?? rows.at(0);
}

/** A header is short labels that have the usual names, or that stand above numbers. */
export function looksLikeHeader({ cells }: Row, below: Row[]): boolean {
  const labels = cells.filter(isFilled).map((cell) => cell.trim().toLowerCase());
  if (new Set(labels).size < 2) return false;
  // pandas numbers the columns that have no names. Above more numbers, such a row is data.
  if (labels.every((label, index) => label === String(index))) {
    return textColumns(below, cells.length).length > 0;
  }
  if (!labels.every(isLabel)) return false;
  const numeric = numericColumns(below);
  if (cells[0] === "" && hasRowNumbers(below)) return true;
  if (numeric.some((column) => isFilled(cells[column] ?? ""))) return true;
  const languages = new Set(
    LANGUAGES.split(" ").flatMap((code) => [code, ...namesOfLanguage(code)]),
  );
  const isUsual = (word: string) => USUAL_WORDS.has(word) || languages.has(word);
  return labels.filter((label) => wordsOf(label).every(isUsual)).length >= 2;
}

/** The header's names, one for each column. R's `write.table` gives none to its row numbers. */
export function columnNames({ cells }: Row, below: Row[]): string[] {
  const names = cells.map((cell) => cell.trim());
  const isShort = below.every((row) => isFilled(row.cells[names.length] ?? ""));
  return isShort && hasRowNumbers(below) ? ["", ...names] : names;
}

/** pandas and R put these in a first column of their own. */
function hasRowNumbers(rows: Row[]): boolean {
  const firsts = rows.map(({ cells }) => cells[0]);
  return firsts.every((cell) => /^\d+$/.test(cell)) && new Set(firsts).size === rows.length;
}

function isLabel(cell: string): boolean {
  return cell.length <= 40 && !/[.!?]$/.test(cell) && parseDecimal(cell) === undefined;
}

function wordsOf(label: string): string[] {
  return label.replace(/^([a-z]{2})-[a-z]{2}$/, "$1").match(/\p{L}+/gu) ?? [label];
}
