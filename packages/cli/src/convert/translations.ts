import {
  escapeTerminal,
  fitTranslations,
  type TranslationFormat,
  writeTranslations,
} from "@clsts/formats";
import { writeOutput } from "@clsts/formats/node";
import { inputError, usageError } from "../errors.js";
import { openTranslations, type TranslationInputFlags } from "../input/translations.js";
import { GZIP_ENDING, gzipIfNamed } from "../output/gzip.js";
import { warn } from "../output/messages.js";

export interface TranslationFlags extends TranslationInputFlags {
  format?: TranslationFormat;
  out?: string;
}

const BY_ENDING: [RegExp, TranslationFormat][] = [
  [/\.tmx$/i, "tmx"],
  [/\.(xlf|xliff)$/i, "xliff"],
  [/\.pot?$/i, "po"],
  [/\.csv$/i, "csv"],
  [/\.tsv$/i, "tsv"],
  [/\.(jsonl|ndjson)$/i, "jsonl"],
];

/** Pieces of output are joined, since a write for each unit would take most of the time. */
const CHUNK_LENGTH = 65_536;

export function formatOfName(path: string): TranslationFormat | undefined {
  return BY_ENDING.find(([ending]) => ending.test(path.replace(GZIP_ENDING, "")))?.[1];
}

export async function convertTranslations(input: string, flags: TranslationFlags): Promise<void> {
  const { out = "-" } = flags;
  const named = flags.format ?? (out === "-" ? "jsonl" : formatOfName(out));
  if (named === undefined) {
    throw usageError(
      `The name ${out} gives no format of translations. End it in .tmx, .xlf, .po, .csv, .tsv or .jsonl, or give --format.`,
    );
  }
  const chunks = converted(input, named, flags);
  const isShown = out === "-" && process.stdout.isTTY;
  await writeOutput(out, isShown ? forTerminal(chunks) : gzipIfNamed(out, chunks));
}

/** CSV has no escapes of its own for what would steer a terminal. */
async function* forTerminal(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const chunk of chunks) yield chunk.replace(/[^\t\n]+/g, escapeTerminal);
}

async function* converted(input: string, named: TranslationFormat, flags: TranslationFlags) {
  const file = await openTranslations(input, flags);
  // Both versions of XLIFF have the same extension, which is no reason to change the version.
  const format = !flags.format && named === "xliff" && file.format === "xliff2" ? "xliff2" : named;
  const { units, dropped, changed } = fitTranslations(file.units, format);
  const losses = listCounts([...file.unread, ...dropped]);
  if (units.length === 0) {
    const reason = losses && ` It has only ${losses}.`;
    throw inputError(
      "CLSTS_EMPTY_FILE",
      `${file.name} has no translations to write as ${format}.${reason}`,
    );
  }
  const { from, to, pluralForms } = file;
  const pieces = writeTranslations(units, { format, from, to, pluralForms });
  if (losses) warn(`Left out: ${losses}.`);
  if (changed.size > 0) warn(`Changed: ${listCounts([...changed])}.`);
  if (format === "po" && !pluralForms && units.some(({ plural }) => plural)) {
    warn(`${file.name} gives no rule for plurals. Add Plural-Forms to the header of the PO file.`);
  }

  let chunk = "";
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
  }
  yield chunk;
}

function listCounts(counts: [string, number][]): string {
  return counts.map(([what, count]) => `${what} (${count.toLocaleString("en")})`).join(", ");
}
