import { inputError } from "@clsts/errors";
import { readCatalogPair } from "../locales/apple/read-string-catalog.js";
import type { Source } from "../source.js";
import type { Span } from "../span.js";
import type { Contents } from "./contents.js";
import type { TranslationOptions } from "./options.js";
import { readPo } from "./po/read-po.js";
import { readQt } from "./qt/read-qt.js";
import { readJsonl } from "./rows/read-jsonl.js";
import { readRows } from "./rows/read-rows.js";
import { cutOut } from "./text/byte-cursor.js";
import { otherKind } from "./text/other-kind.js";
import { openText, type TextStream } from "./text/text-stream.js";
import { readTmx } from "./tmx/read-tmx.js";
import type { ReadableFormat, TranslationUnit } from "./unit.js";
import { readXliff } from "./xliff/read-xliff.js";
import { openXml } from "./xml/xml-stream.js";

/** The languages are taken from this much of a stream's start. */
const LOOKAHEAD = 500_000;

/** What a file says of itself. */
export interface TranslationDetails {
  format: ReadableFormat;
  /** As the file spells it; if it names none, as it was asked for. */
  from?: string;
  to?: string;
  /** The `Plural-Forms` of a PO header, or Qt's rule for the language in that notation. */
  pluralForms?: string;
  /** The WHATWG name of the encoding that the file is read in. */
  encoding: string;
  /** Whether this is XLIFF or PO that has just these languages, this way round. */
  isAsWritten?: boolean;
  /** What was met besides the units, counted by a plural noun such as "notes". */
  unread: ReadonlyMap<string, number>;
}

/** A stretch of a file. */
export interface TranslationPart {
  units: TranslationUnit[];
  /**
   * Its own bytes, less the units that fail. The forms of a plural entry, and the segments of an
   * XLIFF unit, go together: one that fails takes out the rest. Gzip is not restored.
   */
  keep(predicate: (unit: TranslationUnit) => boolean): Uint8Array;
}

export interface TranslationStream extends TranslationDetails {
  /** Together they are the whole file. Can be read once; that releases the source. */
  parts: AsyncIterable<TranslationPart>;
}

/**
 * Opens TMX, XLIFF, PO, Qt `.ts`, CSV, TSV or JSONL of any size, or an `.xcstrings`, which is held
 * whole. Only the start of the others is read here, so `parts` may throw too.
 * A valid file with no units gives none.
 *
 * @throws `CLSTS_EMPTY_FILE` for nothing but white space, `CLSTS_INVALID_TRANSLATIONS`,
 * `CLSTS_LANGUAGE_CHOICE`, and what `readTable` throws.
 */
export async function streamTranslations(
  source: Source,
  options: TranslationOptions = {},
): Promise<TranslationStream> {
  const settings = withLanguages(options);
  return translationsOf(await openText(source, settings, LOOKAHEAD), settings);
}

export function withLanguages(options: TranslationOptions): TranslationOptions {
  return { languages: [options.from, options.to], ...options };
}

export async function translationsOf(
  file: TextStream,
  options: TranslationOptions,
): Promise<TranslationStream> {
  try {
    if (options.columns && options.columns.length !== 2) {
      const message = "--columns has to name the two texts, as in --columns 2,3.";
      throw inputError("CLSTS_INVALID_OPTION", message);
    }
    const { entries, ...details } = await readContents(file, options);
    return { ...details, encoding: file.bytes.encoding, parts: partsOf(file, entries) };
  } catch (error) {
    await file.close();
    throw error;
  }
}

async function* partsOf(
  { bytes, lines, close }: TextStream,
  batches: Contents["entries"],
): AsyncGenerator<TranslationPart> {
  try {
    for await (const entries of batches) {
      if (entries.length === 0) continue;
      const ranges: Span[] = [];
      const units: TranslationUnit[] = [];
      for (const entry of entries) {
        ranges.push(bytes.rangeOf(entry));
        for (const unit of entry.units) units.push(unit);
      }
      const own = bytes.take();
      lines.release(entries[entries.length - 1].end);
      yield {
        units,
        keep(predicate) {
          const fails = (unit: TranslationUnit) => !predicate(unit);
          const failed = ranges.filter((_, at) => entries[at].units.filter(fails).length > 0);
          return cutOut(own, failed);
        },
      };
    }
    const rest = bytes.takeRest();
    yield { units: [], keep: () => rest };
  } finally {
    await close();
  }
}

async function readContents(file: TextStream, options: TranslationOptions): Promise<Contents> {
  const wanted = { from: options.from, to: options.to };
  const format = syntaxOf(file);
  if (format === "table") return readRows(file, options);
  if (format === "json") return readJsonl(file, options);
  if (format === "po") return readPo(file, wanted);
  if (format === "xcstrings") return readCatalogPair(file, options);
  if (format === "typescript") {
    throw otherKind(
      file,
      0,
      "this is not XML, so it is no .ts file of Qt. TypeScript is not read.",
    );
  }
  const xml = await openXml(file);
  const { name, start } = xml.root;
  if (name === "tmx") return readTmx(file, xml, wanted);
  if (name === "xliff") return readXliff(file, xml, wanted, options.withLocked);
  if (name === "TS") return readQt(file, xml, wanted);
  throw otherKind(
    file,
    start,
    `the root is <${name}>, so this is neither TMX nor XLIFF, nor from Qt.`,
  );
}

/** A table's first cell may start with `<b>` or `{name}`, so one character is not enough. */
function syntaxOf({ name, head }: TextStream) {
  const named = /\.(\w+)(\.gz)?$/.exec(name.toLowerCase())?.[1] ?? "";
  const first = /^[ \t]*([^#\s].{0,200})/m.exec(head)?.[1] ?? "";
  if (/^<(\?xml|!DOCTYPE|!--|(\w+:)?(tmx|xliff)\b)/i.test(first)) return "xml";
  if (/^<TS[\s>]/.test(first)) return "xml";
  if (named === "ts") return "typescript";
  if (
    named === "xcstrings" ||
    /^\s*\{\s*"sourceLanguage"\s*:\s*"[^"]*",\s*"strings"\s*:\s*\{/.test(head)
  )
    return "xcstrings";
  if (/^msg(id|ctxt)\s*"/.test(first)) return "po";
  if (/^(\{\s*("|$)|\[\s*(\{|$))/.test(first)) return "json";
  if (/^(tmx|xlf|xliff)$/.test(named)) return "xml";
  if (/^pot?$/.test(named)) return "po";
  return /^(jsonl|ndjson)$/.test(named) ? "json" : "table";
}
