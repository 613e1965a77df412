import { escapeTerminal } from "../../escape.js";
import type { Tally } from "../tally.js";
import type { Translation } from "../unit.js";
import type { TranslationWriter } from "../writer.js";

const DETAILS = ["id", "context", "score"] as const;

/** What a table has a column for only if some unit needs it. */
export type Detail = (typeof DETAILS)[number];

/** What a spreadsheet would run. In TSV, a first quote would also open a longer cell. */
const ACTIVE_CELL = { csv: /^(\s*[=+\-@]|[\t\r])/, tsv: /^ *[=+\-@"]/ };

/** The details that any of the units has, and those that are `known`, in the order of columns. */
export function detailsOf(units: Translation[], known: Detail[] = []): Detail[] {
  return DETAILS.filter(
    (key) => known.includes(key) || units.some((unit) => unit[key] !== undefined),
  );
}

/**
 * CSV or TSV with a header. No reader could tell this table from one that a person made, and so none
 * undoes an escape. A text therefore changes only where it must, and never a second time.
 */
export function rowWriter(
  format: "csv" | "tsv",
  details: Detail[],
  changed: Tally,
): TranslationWriter {
  const columns = ["source", "target", ...details] as const;
  const delimiter = format === "csv" ? "," : "\t";
  const guarded = format === "csv" ? "formulas" : "formulas and opening quotes";
  function cellOf(value: string | number): string | number {
    if (typeof value === "number") return value;
    const text = format === "tsv" ? escapeTerminal(value) : value;
    if (text !== value)
      changed.add("texts with an escape for a tab, a line end or a control character");
    const cell = ACTIVE_CELL[format].test(text) ? `'${text}` : text;
    if (cell !== text) changed.add(`${guarded} guarded by an apostrophe`);
    return format === "csv" ? quoteCsv(cell) : cell;
  }
  function* body(units: Iterable<Translation>) {
    for (const unit of units)
      yield `${columns.map((key) => cellOf(unit[key] ?? "")).join(delimiter)}\n`;
  }
  return { head: `${columns.join(delimiter)}\n`, body, tail: "" };
}

export function jsonlWriter(): TranslationWriter {
  function* body(units: Iterable<Translation>) {
    for (const { source, target = null, id, context, plural, fuzzy, score } of units) {
      yield `${JSON.stringify({ source, target, id, context, plural, fuzzy, score })}\n`;
    }
  }
  return { head: "", body, tail: "" };
}

/** Other delimiters are quoted too, since a reader has to guess which one is meant. */
function quoteCsv(cell: string): string {
  return /[",;|\t\r\n]|^\s|\s$/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}
