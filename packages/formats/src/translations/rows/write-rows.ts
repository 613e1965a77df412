import { escapeTsv } from "../../escape.js";
import type { Translation } from "../unit.js";
import type { TranslationWriter } from "../writer.js";

/** What a spreadsheet would run. */
export const FORMULA = /^(\s*[=+\-@]|[\t\r])/;

/** CSV or TSV, with a header, and a column for ids, contexts or scores if any of `sample` has one. */
export function rowWriter(format: "csv" | "tsv", sample: Translation[]): TranslationWriter {
  const details = (["id", "context", "score"] as const).filter((key) =>
    sample.some((unit) => unit[key] !== undefined),
  );
  const columns = ["source", "target", ...details] as const;
  const [delimiter, escapeCell] = format === "csv" ? [",", escapeCsv] : ["\t", escapeTsv];
  function* body(units: Iterable<Translation>) {
    for (const unit of units) {
      const values = columns.map((key) => unit[key] ?? "");
      const cells = values.map((value) => (typeof value === "number" ? value : escapeCell(value)));
      yield `${cells.join(delimiter)}\n`;
    }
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
function escapeCsv(text: string): string {
  const cell = FORMULA.test(text) ? `'${text}` : text;
  return /[",;|\t\r\n]|^\s|\s$/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}
