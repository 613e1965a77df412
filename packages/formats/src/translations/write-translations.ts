import { formatError } from "../errors.js";
import type { Languages } from "./languages.js";
import type { Translation, TranslationFormat } from "./unit.js";
import { writePo } from "./write-po.js";
import { writeJsonl, writeRows } from "./write-rows.js";
import { writeTmx } from "./write-tmx.js";
import { writeXliff } from "./write-xliff.js";
import { writeXliff2 } from "./write-xliff2.js";

export interface WriteTranslationsOptions extends Languages {
  format: TranslationFormat;
  /** The `Plural-Forms` of a PO header. */
  pluralForms?: string;
}

/** A file as pieces of text, to be saved as UTF-8. TMX and XLIFF need both languages. */
export function writeTranslations(
  units: Iterable<Translation>,
  options: WriteTranslationsOptions,
): Iterable<string> {
  const { format, from, to } = options;
  if (format === "jsonl") return writeJsonl(units);
  if (format === "csv" || format === "tsv") return writeRows(units, format);
  if (format === "po") return writePo(units, options);
  if (!from || !to) {
    const missing = [!from && "--from", !to && "--to"].filter(Boolean).join(" and ");
    const message = `${format === "tmx" ? "TMX" : "XLIFF"} names both of its languages. Give ${missing}.`;
    throw formatError("CLSTS_INVALID_OPTION", message);
  }
  const write = { tmx: writeTmx, xliff: writeXliff, xliff2: writeXliff2 }[format];
  return write(units, { from: from.replaceAll("_", "-"), to: to.replaceAll("_", "-") });
}
