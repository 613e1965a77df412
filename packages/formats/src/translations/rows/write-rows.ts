import { escapeCsv, escapeTsv } from "../../escape.js";
import { ESCAPES } from "../../tables/own-escapes.js";
import { isFilled } from "../../tables/row.js";
import type { Tally } from "../tally.js";
import type { Translation, TranslationFormat } from "../unit.js";
import type { TranslationWriter } from "../writer.js";

const DETAILS = ["id", "context", "score", "escapes"] as const;

/** What a table has a column for only if some unit needs it. */
export type Detail = (typeof DETAILS)[number];
type TableFormat = "csv" | "tsv";

/**
 * What a spreadsheet would run, or a reader would not give back. In TSV, a first quote would open a
 * longer cell.
 */
const UNFIT_CELL = {
  csv: /^\s*[=+\-@]|^\t|[\0\r\ufeff\p{Cs}]/u,
  tsv: /^\s*[=+\-@"]|[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufeff\p{Cs}]/u,
};

/** The details that any of the units has, and those that are `known`, in the order of columns. */
export function detailsOf(
  units: Translation[],
  format: TranslationFormat,
  known: Detail[] = [],
): Detail[] {
  if (format !== "csv" && format !== "tsv") return [];
  const has = (unit: Translation, key: Detail) =>
    key === "escapes" ? needsEscapes(unit, format) : unit[key] !== undefined;
  return DETAILS.filter((key) => known.includes(key) || units.some((unit) => has(unit, key)));
}

/**
 * CSV or TSV with a header. A row is written as it is wherever it can be. Otherwise it is escaped
 * and says so in a last cell, since nothing else tells it from a row that a person typed.
 */
export function rowWriter(
  format: TableFormat,
  details: Detail[],
  changed: Tally,
): TranslationWriter {
  const keys = ["source", "target", ...details.filter((key) => key !== "escapes")] as const;
  const hasColumn = details.includes("escapes");
  const escapeCell = format === "csv" ? escapeCsv : escapeTsv;
  const line = (cells: string[]) =>
    `${format === "csv" ? cells.map(quoteCsv).join(",") : cells.join("\t")}\n`;

  function* body(units: Iterable<Translation>) {
    for (const unit of units) {
      const isEscaped = needsEscapes(unit, format);
      const cells = keys.map((key) => {
        const value = unit[key] ?? "";
        return isEscaped && typeof value === "string" ? escapeCell(value) : String(value);
      });
      if (isEscaped) changed.add("rows with escapes, which clsts undoes on reading");
      if (isEscaped || hasColumn) cells.push(isEscaped ? ESCAPES.cell : "");
      yield line(cells);
    }
  }
  return { head: line(hasColumn ? [...keys, ESCAPES.heading] : [...keys]), body, tail: "" };
}

export function jsonlWriter(): TranslationWriter {
  function* body(units: Iterable<Translation>) {
    for (const { source, target = null, id, context, plural, fuzzy, score } of units) {
      yield `${JSON.stringify({ source, target, id, context, plural, fuzzy, score })}\n`;
    }
  }
  return { head: "", body, tail: "" };
}

function needsEscapes(unit: Translation, format: TableFormat): boolean {
  const { source, target = "", id = "", context = "" } = unit;
  // A reader skips a blank row, and one that repeats the header.
  if (!isFilled(source + target) || (source === "source" && target === "target")) return true;
  return [source, target, id, context].some(
    (text) => UNFIT_CELL[format].test(text) || text === ESCAPES.cell || text === ESCAPES.heading,
  );
}

/** Other delimiters are quoted too, since a reader has to guess which one is meant. */
function quoteCsv(cell: string): string {
  return /[",;|\t\r\n]|^\s|\s$/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}
