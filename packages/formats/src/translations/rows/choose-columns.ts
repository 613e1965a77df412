import { inputError } from "../../errors.js";
import { indexOfName } from "../../tables/column.js";
import type { Table } from "../../tables/read-table.js";
import type { TranslationOptions } from "../options.js";
import { chooseFields } from "./choose-fields.js";

/** Headings of columns that hold text, but neither of the two. */
const REMARKS =
  /^(?:comments?|descriptions?|notes?|status|location|(?:string|message)[ _-]?(?:id|key))$/i;

/** A table's languages, its two columns of text, and the places of those of details that it has. */
export function chooseColumns(name: string, table: Table, options: TranslationOptions) {
  const labels = table.header ?? [];
  const wanted = { from: options.from, to: options.to };
  // Row numbers may be headed "No", which is also Norwegian.
  const textLabels = labels.filter(
    (label, at) => !(/^n[or]$/i.test(label) && table.numericColumns.includes(at + 1)),
  );
  const fields = options.columns ? undefined : chooseFields(name, textLabels, wanted);
  const [id, context, score] = [["id", "key", "string id"], ["context"], ["score"]].map((names) =>
    names
      .map((label) => indexOfName(labels, label))
      .find((at) => at >= 0 && labels[at] !== fields?.source && labels[at] !== fields?.target),
  );
  const remarks = labels.flatMap((label, at) => (REMARKS.test(label.trim()) ? [at] : []));
  const references = fields
    ? [fields.source, fields.target]
    : (options.columns ?? textColumns(name, table, [id, context, score], remarks));
  const [source, target] = references.map(table.column);
  const used = new Set(
    [source.index, target.index, id, context, score].filter((at) => at !== undefined),
  );
  const { from, to } = fields ?? wanted;
  return { from, to, source, target, id, context, score, unused: table.width - used.size };
}

/** The first two columns that are not known to hold something else, numbered from 1. */
function textColumns(
  name: string,
  table: Table,
  taken: (number | undefined)[],
  remarks: number[],
): number[] {
  const free = Array.from({ length: table.width }, (_, index) => index + 1).filter(
    (column) => !taken.includes(column - 1),
  );
  const texts = free.filter(
    (column) => !table.numericColumns.includes(column) && !remarks.includes(column - 1),
  );
  if (free.length >= 2) return (texts.length >= 2 ? texts : free).slice(0, 2);
  const message = `${name} is not TMX, XLIFF, PO or JSONL, and as a table it lacks two columns of text. Put a text and its translation on each line, with a tab between them.`;
  throw inputError("CLSTS_INVALID_TABLE", message);
}
