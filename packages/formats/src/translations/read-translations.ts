import { formatError } from "../errors.js";
import type { Source } from "../source.js";
import type { Contents } from "./contents.js";
import { readJsonl } from "./read-jsonl.js";
import { readPo } from "./read-po.js";
import { type RowOptions, readRows } from "./read-rows.js";
import { readTmx } from "./read-tmx.js";
import { readXliff } from "./read-xliff.js";
import type { TranslationFormat, TranslationUnit } from "./unit.js";
import { readWholeText, type WholeText } from "./whole-text.js";
import { parseXml } from "./xml-tree.js";

export type TranslationOptions = RowOptions;

export interface TranslationFile {
  format: TranslationFormat;
  /** As the file spells it; if it names none, as it was asked for. */
  from?: string;
  to?: string;
  /** The `Plural-Forms` of a PO header. */
  pluralForms?: string;
  units: TranslationUnit[];
  /** What the file holds besides its units, counted by a plural noun such as "notes". */
  unread: ReadonlyMap<string, number>;
  /**
   * The file's own bytes, less the units that fail. The forms of a plural entry, and the segments
   * of an XLIFF 2 unit, go together: one that fails takes out the rest. Gzip is not restored.
   */
  keep(predicate: (unit: TranslationUnit) => boolean): Uint8Array;
}

/** Reads TMX, XLIFF, PO, CSV, TSV or JSONL. The content tells which. */
export async function readTranslations(
  source: Source,
  options: TranslationOptions = {},
): Promise<TranslationFile> {
  if (options.columns && options.columns.length !== 2) {
    const message = "--columns has to name the two texts, as in --columns 2,3.";
    throw formatError("CLSTS_INVALID_OPTION", message);
  }
  const file = await readWholeText(source, options);
  const { entries, ...details } = await readContents(file, options);
  return {
    ...details,
    units: entries.flatMap(({ units }) => units),
    keep: (predicate) =>
      file.without(
        entries.filter(({ units }) => units.filter((unit) => !predicate(unit)).length > 0),
      ),
  };
}

async function readContents(file: WholeText, options: TranslationOptions): Promise<Contents> {
  const wanted = { from: options.from, to: options.to };
  const format = syntaxOf(file);
  if (format === "table") return readRows(file, options);
  if (format === "json") return readJsonl(file, options);
  if (format === "po") return readPo(file, wanted);
  const root = await parseXml(file);
  if (root.name === "tmx") return readTmx(file, root, wanted);
  if (root.name === "xliff") return readXliff(file, root, wanted);
  throw file.fault(root.start, `the root is <${root.name}>, so this is neither TMX nor XLIFF.`);
}

/** A table's first cell may start with `<b>` or `{name}`, so one character is not enough. */
function syntaxOf({ name, text }: WholeText): "xml" | "po" | "json" | "table" {
  const named = /\.(\w+)(\.gz)?$/.exec(name.toLowerCase())?.[1] ?? "";
  const first = /^[ \t]*([^#\s].{0,200})/m.exec(text)?.[1] ?? "";
  if (/^<(\?xml|!DOCTYPE|!--|(\w+:)?(tmx|xliff)\b)/i.test(first)) return "xml";
  if (/^msg(id|ctxt)\s*"/.test(first)) return "po";
  if (/^(\{\s*("|$)|\[\s*(\{|$))/.test(first)) return "json";
  if (/^(tmx|xlf|xliff)$/.test(named)) return "xml";
  if (/^pot?$/.test(named)) return "po";
  return named === "jsonl" ? "json" : "table";
}
