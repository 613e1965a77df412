import { catalogueEntry } from "@clsts/text/internal";
import { distinctTags } from "../language-tags.js";
import { parseDecimal } from "./decimal.js";
import { languageOfHeading } from "./heading-language.js";
import { ID_HEADING, PAIR_HEADINGS, REMARK_HEADING } from "./headings.js";
import { areCodes, areNumbers, areProse, filledCells } from "./profile-columns.js";
import { commonest, isFilled, type Row } from "./row.js";

const MAXIMUM_TITLE_ROWS = 20;
/** The words of usual headings. Those of a group translate each other, and so may be a pair. */
const USUAL_WORDS = `source src original origen quelle, target tgt trg destino ziel,
  translation traducción übersetzung, text texto, sentence sent phrase frase satz, query question,
  a, b, s, id, segment, word, reference, hypothesis, premise, first, second, left, right,
  column col, score, gold, label, similarity`
  .split(",")
  .map((group) => group.trim().split(" "));
const MISSING_NUMBER = /^(?:n\/?a|nan|null|none|[-?]+)$|^\d/i;

/** A `possible` header could as well be a glossary's first entry, and is kept as data. */
export type HeaderOdds = "certain" | "likely" | "possible" | "none";

type HeadedCells = { heading: string; cells: string[] };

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

/** A header is short labels that cannot be a pair, or that are unlike the cells below them. */
export function headerOdds({ cells }: Row, below: Row[], given: string[]): HeaderOdds {
  const headings = cells.map((cell) => cell.trim());
  const labels = headings.filter(isFilled);
  if (new Set(labels.map((label) => label.toLowerCase())).size < 2) return "none";
  const columns = headings.map((heading, at) => ({ heading, cells: filledCells(below, at) }));
  // pandas numbers the columns that have no names. Above more numbers, such a row is data.
  if (labels.every((label, index) => label === String(index))) {
    return columns.some(({ cells }) => cells.length > 0 && !areNumbers(cells)) ? "likely" : "none";
  }
  if (!labels.every(isLabel) || columns.some(continuesBelow)) return "none";
  if (
    PAIR_HEADINGS.some((roles) => roles.every((role) => labels.some((label) => role.test(label))))
  ) {
    return "certain";
  }

  const tags = labels.flatMap((label) =>
    isOddCode(label, given) ? [] : (languageOfHeading(label, given) ?? []),
  );
  if (distinctTags(tags).length >= 2) {
    // "es" and "it" are also a German word and its translation.
    const isUnasked = (label: string) => label.length === 2 && !given.includes(label.toLowerCase());
    return labels.length === 2 && labels.every(isUnasked) ? "likely" : "certain";
  }
  if (headings[0] === "" && hasRowNumbers(below)) return "likely";
  if (columns.some(({ heading, cells }) => !areNumbers(cells) && isSentence(heading)))
    return "none";
  if (columns.some(headsFigures)) return "likely";

  // An id such as s1 looks like a numbered heading.
  const words = columns.filter(({ heading, cells }) => !(/\d/.test(heading) && areCodes(cells)));
  const meanings = words.map(
    ({ heading }) => languageOfHeading(heading, given) ?? meaningOf(heading),
  );
  const usual = new Set(meanings.filter((meaning) => meaning !== undefined));
  if (usual.size < 2) return "none";
  const isTelling = usual.size > 2 || usual.has("id");
  return isTelling || columns.some(({ cells }) => areProse(cells)) ? "likely" : "possible";
}

/** The header's names, one for each column. R's `write.table` gives none to its row numbers. */
export function columnNames({ cells }: Row, below: Row[]): string[] {
  const names = cells.map((cell) => cell.trim());
  const isShort = below.every((row) => isFilled(row.cells[names.length] ?? ""));
  return isShort && hasRowNumbers(below) ? ["", ...names] : names;
}

/** As in a column that gives each text's language or genre. */
function continuesBelow({ heading, cells }: HeadedCells): boolean {
  const isTag = (cell: string) => catalogueEntry(cell)?.tag === cell;
  const alike = cells.filter((cell) => cell === heading || (isTag(cell) && isTag(heading)));
  return alike.length > 1 && 2 * alike.length > cells.length;
}

function headsFigures({ heading, cells }: HeadedCells): boolean {
  if (heading === "" || MISSING_NUMBER.test(heading)) return false;
  const isUsual = ID_HEADING.test(heading) || REMARK_HEADING.test(heading);
  return areNumbers(cells) || (isUsual && areCodes(cells) && !areCodes([heading]));
}

/** Most words of two letters are the code of some language. */
function isOddCode(label: string, given: string[]): boolean {
  const code = label.toLowerCase();
  return code.length === 2 && !given.includes(code) && !catalogueEntry(code);
}

/** The first word of its group, if all the words of a label are usual ones. */
function meaningOf(label: string): string | undefined {
  const words = label.toLowerCase().match(/\p{L}+/gu) ?? [];
  const groups = words.map((word) => USUAL_WORDS.find((group) => group.includes(word))?.[0]);
  if (groups.length > 0 && !groups.includes(undefined))
    return groups.join(" ") + label.replace(/\D/g, "");
  return ID_HEADING.test(label) || REMARK_HEADING.test(label) ? label.toLowerCase() : undefined;
}

/** pandas and R put these in a first column of their own. */
function hasRowNumbers(rows: Row[]): boolean {
  const firsts = rows.map(({ cells }) => cells[0]);
  return firsts.every((cell) => /^\d+$/.test(cell)) && new Set(firsts).size === rows.length;
}

function isLabel(cell: string): boolean {
  return cell.length <= 40 && !/[.!?。]$/.test(cell) && parseDecimal(cell) === undefined;
}

function isSentence(cell: string): boolean {
  return cell.split(" ").length > 4;
}
