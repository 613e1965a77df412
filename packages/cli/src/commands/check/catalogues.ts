// Brings the three kinds of input to one shape.

import { resolve } from "node:path";
import { type Entry, pairByKey } from "@clsts/check";
import { inputError } from "@clsts/errors";
import { type LocaleEntry, readLocale, streamTranslations } from "@clsts/formats";
import { openSource } from "@clsts/formats/node";
import { languageName } from "@clsts/languages/node/internal";
import { usageError } from "../../errors.js";
import { streamParallel } from "../../input/parallel.js";
import { streamSides } from "../../input/texts.js";
import type { InputFlags } from "../../options/input.js";
import { readingOptions, refuseTableFlags } from "../../options/input.js";
import { warn } from "../../output/messages.js";
import { alignedParts } from "./aligned-parts.js";
import { languageOfPath, settleLanguage, warnIfNamedOtherwise } from "./languages.js";

export interface FileEntry extends Entry {
  readonly id?: string;
  readonly context?: string;
  readonly fuzzy?: boolean;
  /** Absent for a key that the file lacks. */
  readonly line?: number;
}

export interface Catalogue {
  name: string;
  /** The languages that the file or its path declares. */
  from?: string;
  to?: string;
  /** Together they are the whole file. Can be read once. */
  parts: AsyncIterable<Part> | Iterable<Part>;
}

export interface Part {
  entries: readonly FileEntry[];
  /** Its content, without the `failed` entries. */
  without(failed: ReadonlySet<FileEntry>, languages: Tags): Iterable<string | Uint8Array>;
}

export type Tags = { from: string; to: string };
type Options = InputFlags & Partial<Tags> & { source?: string; keep?: string };

const BILINGUAL = /\.(?:tmx|xlf|\w*xliff|xml|pot?|csv|tsv|jsonl|ndjson)(?:\.gz)?$/i;
/** Their lines are not texts, and their keys need not be in one order. */
const UNREAD_LOCALE = /(?:\.(?:ya?ml|properties|strings|resx|ftl|toml|[cm]?js|php)|strings\.xml)$/i;
const LOCALE = /\.(?:json|arb)(?:\.gz)?$/i;
/** Files named for the language that they translate into. */
const NAMED_FOR_TARGET = /\.(?:po|xlf|xliff)$/i;

export async function* readCatalogues(
  paths: string[],
  options: Options,
): AsyncGenerator<Catalogue> {
  const { source } = options;
  const unread = [source ?? "", ...paths].find((path) => UNREAD_LOCALE.test(path));
  if (unread !== undefined) {
    throw usageError(`The format of ${unread} is not read. Export it as JSON, PO or XLIFF.`);
  }
  if (source !== undefined) {
    if (BILINGUAL.test(source)) {
      throw usageError(`--source takes locale JSON or lines of text. Check ${source} without it.`);
    }
    if ([source, ...paths].some((path) => LOCALE.test(path))) {
      refuseTableFlags(options, "tables, not for locale JSON");
      yield* readLocales(source, paths, options);
    } else for (const path of paths) yield readAligned([source, path], options);
    return;
  }
  const locale = paths.find((path) => LOCALE.test(path));
  if (locale !== undefined) {
    throw usageError(`${locale} has one language. Name its original, as in --source en.json.`);
  }
  if (areAligned(paths)) {
    yield readAligned([paths[0], paths[1]], options);
  } else for (const path of paths) yield await readBilingual(path, options);
}

/** Whether the paths are a text and its translation, line by line. */
export function areAligned(paths: string[]): boolean {
  return paths.length === 2 && !paths.some((path) => BILINGUAL.test(path));
}

async function readBilingual(path: string, options: Options): Promise<Catalogue> {
  const source = openSource(path);
  const file = await streamTranslations(source, readingOptions(options));
  // A file may be named for its source instead, or be read the other way round.
  const isNamedForSource =
    languageName(languageOfPath(path) ?? "") === languageName(file.from ?? "");
  if (NAMED_FOR_TARGET.test(path) && !isNamedForSource) warnIfNamedOtherwise(path, options.to);
  async function* parts(): AsyncGenerator<Part> {
    for await (const { units, keep } of file.parts) {
      yield { entries: units, without: (failed) => [keep((unit) => !failed.has(unit))] };
    }
  }
  return {
    name: source.name,
    from: file.from,
    to: file.to ?? (NAMED_FOR_TARGET.test(path) ? languageOfPath(path) : undefined),
    parts: parts(),
  };
}

async function* readLocales(
  sourcePath: string,
  paths: string[],
  { encoding, to: given }: Options,
): AsyncGenerator<Catalogue> {
  const original = await readLocale(openSource(sourcePath), { encoding, onWarning: warn });
  const messages = messagesOf(sourcePath, original.entries);
  // A pattern such as locales/*.json takes in the source as well.
  const translations = paths.filter((path) => resolve(path) !== resolve(sourcePath));
  if (translations.length === 0) {
    throw usageError(`${sourcePath} is the only file. Name its translations too, such as de.json.`);
  }
  for (const path of translations) {
    const source = openSource(path);
    const file = await readLocale(source, { encoding, languages: [given], onWarning: warn });
    const from = languageOfPath(sourcePath);
    const texts = file.entries.map(({ text }) => text);
    warnIfNamedOtherwise(path, given);
    // The plural forms that a file needs depend on its language.
    const { tag: to } = await settleLanguage(source.name, texts, given ?? languageOfPath(path));
    const whole: Part = {
      entries: pairByKey(messages, file.entries, to),
      without(failed) {
        const keys = new Set(Array.from(failed, ({ id }) => id));
        return [file.keep(({ key }) => !keys.has(key))];
      },
    };
    yield { name: source.name, from, to, parts: [whole] };
  }
}

/** Leaves out the notes for translators that Flutter's ARB and browser extensions keep. */
function messagesOf(path: string, entries: readonly LocaleEntry[]): LocaleEntry[] {
  const isExtension = /_locales[/\\][^/\\]+[/\\]messages\.json$/.test(resolve(path));
  const messages = entries.filter(({ key }) =>
    isExtension ? key.endsWith(".message") : !key.startsWith("@"),
  );
  if (messages.length > 0) return messages;
  throw inputError(
    "CLSTS_EMPTY_FILE",
    `${path} has no messages. Give --source the original's file.`,
  );
}

function readAligned(paths: [string, string], options: Options): Catalogue {
  const sides = streamSides(paths, options);
  warnIfNamedOtherwise(paths[1], options.to);
  const [from, to] = paths.map(languageOfPath);
  return {
    name: sides[1].name,
    from,
    to,
    parts: alignedParts(streamParallel(sides), options.keep),
  };
}
