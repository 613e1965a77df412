import { concatenate } from "../peek.js";
import type { Source } from "../source.js";
import type { TranslationOptions } from "./options.js";
import {
  type TranslationDetails,
  type TranslationPart,
  translationsOf,
  withLanguages,
} from "./stream-translations.js";
import { openWholeText } from "./text/whole-text.js";

export interface TranslationFile extends TranslationDetails, TranslationPart {}

/**
 * Reads the whole of a TMX, XLIFF, PO, Qt `.ts`, `.xcstrings`, CSV, TSV or JSONL file. The content tells which.
 *
 * @throws `CLSTS_FILE_TOO_LARGE`, and what `streamTranslations` throws.
 */
export async function readTranslations(
  source: Source,
  options: TranslationOptions = {},
): Promise<TranslationFile> {
  const settings = withLanguages(options);
  const { parts, ...details } = await translationsOf(
    await openWholeText(source, settings),
    settings,
  );
  const all: TranslationPart[] = [];
  for await (const part of parts) all.push(part);
  return {
    ...details,
    units: all.flatMap(({ units }) => units),
    keep: (predicate) => concatenate(all.map((part) => part.keep(predicate))),
  };
}
