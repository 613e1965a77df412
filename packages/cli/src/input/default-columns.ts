// Which of a table's columns are meant when `--columns` does not say.

import { inputError } from "../errors.js";
import type { LanguageFlags } from "../options/scoring.js";
import { inform, warn } from "../output/messages.js";
import { headingsOfLanguages } from "./language-columns.js";
import type { NamedTable } from "./table.js";

export type Languages = Pick<LanguageFlags, "from" | "to">;
type Columns = readonly (string | number)[];

/** The two texts' headings, then any that must be there too: elsewhere `match` is a label. */
const TEXT_HEADINGS = [
  ["source", "target"],
  ["query", "match", "match_line"],
  ["suspect_text", "source_text"],
];
const ID_HEADING = /^(?:.*[ _-])?(?:id|key)$/i;
const GOLD_HEADING = /score|gold|label|similarity|relatedness/i;

/** Those that the header names, or else the first two of text. */
export function pairColumns(table: NamedTable, languages: Languages): Columns {
  const { name, width, numericColumns } = table;
  const named = namedColumns(table, languages);
  if (named) return named;
  const [first, second] = textColumns(table);
  if (second !== undefined && second > 2 && !(first === 1 && awaitsText(table, 2))) {
    return announce(table, [first, second]);
  }
  const numeric = numericColumns.find((column) => column <= 2);
  if (numeric && width > 2) {
    warn(
      `${name}: column ${numeric} holds numbers, and is scored as text. Choose others with --columns.`,
    );
  }
  return [1, 2];
}

/** Published sets put the gold score first or last, and some have a column of ids as well. */
export function ratedColumns(table: NamedTable, languages: Languages): Columns {
  const { name, header, width, numericColumns } = table;
  const texts = namedColumns(table, languages) ?? textColumns(table);
  // A column that a header leaves nameless holds the row numbers of pandas or R.
  const numbers = numericColumns.filter((column) => column > 1 || header?.[0] !== "");
  const named = numbers.filter((column) => GOLD_HEADING.test(header?.[column - 1] ?? ""));
  const golds = named.length > 0 ? named : numbers;
  if (golds.length === 1 && texts.length === 2) return [...texts, ...golds];
  const isGoldThird = golds.length === 1 && numericColumns[0] === 3 && golds[0] === 3;
  // With no column of numbers, reading the third names the first cell that is not one.
  if (isGoldThird || (golds.length === 0 && width === 3)) return [1, 2, 3];
  throw inputError(
    "CLSTS_INVALID_TABLE",
    `${name} needs two columns of text and one of gold scores, but has ${texts.length} of text ` +
      `and ${numericColumns.length} of numbers. Say which to use, as in --columns 2,3,1, ` +
      "or give a file of gold scores after it.",
  );
}

function namedColumns(table: NamedTable, { from, to }: Languages): Columns | undefined {
  const byLanguage = from && to ? headingsOfLanguages(table.header ?? [], [from, to]) : undefined;
  return byLanguage ?? columnsOfRoles(table);
}

/** Data sets also use `source` for a row's origin and `target` for its label. */
function columnsOfRoles(table: NamedTable): Columns | undefined {
  const headings = (table.header ?? []).map((heading) => heading.toLowerCase());
  const roles = TEXT_HEADINGS.find((names) => names.every((name) => headings.includes(name)));
  const columns = roles?.slice(0, 2).map((name) => headings.indexOf(name) + 1);
  const texts = textColumns(table).slice(0, 2);
  if (!columns || texts.length < 2 || columns.every((column) => column <= 2)) return columns;
  if (columns.some((column) => table.numericColumns.includes(column))) return undefined;
  return columns.every((column) => texts.includes(column)) ? columns : announce(table, columns);
}

/** Whether a column has a heading but no cells yet, as one of translations still to be made. */
function awaitsText({ header, numericColumns, textColumns }: NamedTable, column: number): boolean {
  return Boolean(header?.[column - 1]) && ![...numericColumns, ...textColumns].includes(column);
}

function announce({ name }: NamedTable, columns: number[]): Columns {
  inform(`${name}: columns ${columns.join(" and ")} are read. --columns chooses others.`);
  return columns;
}

function textColumns(table: NamedTable): number[] {
  return table.textColumns.filter((column) => !ID_HEADING.test(table.header?.[column - 1] ?? ""));
}
