import { inputError } from "@clsts/errors";
import { poWriter } from "./po/write-po.js";
import { type Detail, detailsOf, jsonlWriter, rowWriter } from "./rows/write-rows.js";
import { spellCodes } from "./spell-codes.js";
import { Tally } from "./tally.js";
import { tmxWriter } from "./tmx/write-tmx.js";
import type { Translation, TranslationFormat } from "./unit.js";
import type { TranslationWriter } from "./writer.js";
import { xliffWriter } from "./xliff/write-xliff.js";
import { xliff2Writer } from "./xliff/write-xliff2.js";

export interface WriteTranslationsOptions {
  format: TranslationFormat;
  /** The language tags. TMX and XLIFF need both. */
  from?: string;
  to?: string;
  /** The `Plural-Forms` of a PO header. */
  pluralForms?: string;
}

/**
 * A file as pieces of text, to be saved as UTF-8. Every unit is written, a draft or an untranslated
 * one too. No units give only what the format puts around them.
 *
 * @throws `CLSTS_INVALID_OPTION` if TMX or XLIFF lacks a language.
 */
export function writeTranslations(
  units: Iterable<Translation>,
  options: WriteTranslationsOptions,
): Iterable<string> {
  const { format } = options;
  const isTable = format === "csv" || format === "tsv";
  const spelled = spellCodes(units, format);
  const rows = isTable ? [...spelled] : undefined;
  const { head, body, tail } = translationWriter(options, rows && detailsOf(rows, format));
  function* pieces() {
    if (head) yield head;
    yield* body(rows ?? spelled);
    if (tail) yield tail;
  }
  return pieces();
}

/** For units that come in batches. `details` are a table's further columns. */
export function translationWriter(
  options: WriteTranslationsOptions,
  details: Detail[] = [],
  changed = new Tally(),
): TranslationWriter {
  const { format, from, to } = options;
  if (format === "jsonl") return jsonlWriter();
  if (format === "csv" || format === "tsv") return rowWriter(format, details, changed);
  if (format === "po") return poWriter(options, changed);
  if (!from || !to) {
    const missing = [!from && "--from", !to && "--to"].filter(Boolean).join(" and ");
    const message = `${format === "tmx" ? "TMX" : "XLIFF"} names both of its languages. Give ${missing}.`;
    throw inputError("CLSTS_INVALID_OPTION", message);
  }
  const writer = { tmx: tmxWriter, xliff: xliffWriter, xliff2: xliff2Writer }[format];
  // XML has no place for gettext's spellings, `pt_BR` and `sr@latin`.
  return writer({ from: from.replace(/[_@]/g, "-"), to: to.replace(/[_@]/g, "-") }, changed);
}
