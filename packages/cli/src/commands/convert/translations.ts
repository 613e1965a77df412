import { inputError } from "@clsts/errors";
import { escapeTerminal, streamTranslations, type TranslationFormat } from "@clsts/formats";
import { Conversion, type Convertible } from "@clsts/formats/internal";
import { openSource, writeOutput } from "@clsts/formats/node";
import { reopener } from "@clsts/formats/node/internal";
import { usageError } from "../../errors.js";
import { type InputFlags, readingOptions, refuseTableFlags } from "../../options/input.js";
import { gzipIfNamed } from "../../output/gzip.js";
import { warn } from "../../output/messages.js";
import { formatOfName } from "../../output/translation-format.js";

export interface TranslationFlags extends InputFlags {
  format?: TranslationFormat;
  out?: string;
  source?: string;
}

/** Output waits until there is this much, so that a small file that proves broken gives none. */
const CHUNK_LENGTH = 65_536;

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
  const { stream, details } = await openInput(input, named, flags);
  const { name } = openSource(input);
  // Both versions of XLIFF have the same extension, which is no reason to change the version.
  const format =
    !flags.format && named === "xliff" && stream.format === "xliff2" ? "xliff2" : named;
  const conversion = new Conversion(stream, format);

  let chunk = "";
  for await (const piece of conversion.pieces(details)) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
  }

  const { changed, written } = conversion;
  const losses = listCounts(conversion.losses);
  if (written.units === 0) {
    const reason = losses && ` It has only ${losses}.`;
    const message = `${name} has no translations to write as ${format}.${reason}`;
    throw inputError("CLSTS_EMPTY_FILE", message);
  }
  if (losses) warn(`Left out: ${losses}.`);
  if (changed.size > 0) warn(`Changed: ${listCounts([...changed])}.`);
  if (format === "po" && !stream.pluralForms && written.plurals > 0) {
    warn(`${name} gives no rule for plurals. Add Plural-Forms to the header of the PO file.`);
  }
  yield chunk;
}

/** A table's header depends on its last unit too, so for one the input is read once beforehand, in silence. */
async function openInput(input: string, format: TranslationFormat, flags: TranslationFlags) {
  const options = { ...readingOptions(flags), withLocked: true };
  const survey = (stream: Convertible) => new Conversion(stream, format).details();
  if (flags.source !== undefined) {
    refuseTableFlags(flags, "tables, not for locale files");
    const { pairLocales } = await import("./locales.js");
    const stream = await pairLocales(flags.source, input, options);
    return { stream, details: await survey(stream) };
  }
  if (format !== "csv" && format !== "tsv") {
    return { stream: await streamTranslations(openSource(input), options), details: [] };
  }
  const open = await reopener(input);
  const details = await survey(
    await streamTranslations(open(), { ...options, onWarning: undefined }),
  );
  return { stream: await streamTranslations(open(), options), details };
}

function listCounts(counts: [string, number][]): string {
  return counts.map(([what, count]) => `${what} (${count.toLocaleString("en")})`).join(", ");
}
