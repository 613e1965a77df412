import { pairByKey } from "@clsts/check";
import {
  type LocaleEntry,
  type LocaleFile,
  localeFormatOf,
  readLocale,
  type TranslationOptions,
  type TranslationUnit,
} from "@clsts/formats";
import { type Convertible, Tally } from "@clsts/formats/internal";
import { openSource } from "@clsts/formats/node";
import { Survey } from "@clsts/project/internal";
import { usageError } from "../../errors.js";

/** A file of one language and its original, as the units of one bilingual file. */
export async function pairLocales(
  originalPath: string,
  path: string,
  options: TranslationOptions,
): Promise<Convertible> {
  const original = await read(originalPath, path, options.from, options);
  const translation = await read(path, originalPath, options.to, options);
  const survey = new Survey();
  const from = options.from ?? original.language ?? survey.languageOf(originalPath);
  const to = options.to ?? translation.language ?? survey.languageOf(path);
  const units = unitsOf(original, translation, to);

  const unread = new Tally();
  for (const [what, count] of [...original.unread, ...translation.unread]) unread.add(what, count);
  const keys = new Set(units.map(({ id }) => id));
  const texts = new Set(
    units.flatMap(({ source, plural }) => [source, ...(plural?.sources ?? [])]),
  );
  const count = ({ entries }: LocaleFile, test: (entry: LocaleEntry) => unknown) =>
    entries.filter(test).length;
  unread.add(
    "keys that the source lacks",
    count(translation, ({ key }) => !keys.has(key)),
  );
  unread.add(
    "source texts with no counterpart",
    count(original, ({ text }) => !texts.has(text)),
  );
  unread.add(
    "declarations of placeholders",
    count(original, ({ declared }) => declared),
  );
  return { from, to, unread, parts: [{ units }] };
}

async function read(
  path: string,
  otherPath: string,
  language: string | undefined,
  { encoding, onWarning }: TranslationOptions,
): Promise<LocaleFile> {
  const source = openSource(path);
  const format = localeFormatOf(path === "-" ? otherPath : path);
  const file = await readLocale(source, {
    format,
    language,
    languages: [language],
    encoding,
    onWarning,
  });
  if (file.languages && !file.language) {
    const tags = file.languages.join(", ");
    throw usageError(`${source.name} has the languages ${tags}. Choose with --from and --to.`);
  }
  for (const { line, reason } of file.faults)
    onWarning?.(`${source.name}, line ${line}: ${reason}`);
  return file;
}

function unitsOf(
  original: LocaleFile,
  translation: LocaleFile,
  language = "und",
): TranslationUnit[] {
  const [sources, targets] = [original.entries, translation.entries];
  // A check passes over what is locked or optional, but a conversion carries it along.
  const plain = (entry: LocaleEntry) => ({ ...entry, locked: false, optional: false });
  const sides = [sources, targets].map((side) => new Map(side.map((entry) => [entry.key, entry])));
  const pairs = pairByKey(sources.map(plain), targets.map(plain), language, {
    format: original.format,
  });
  return pairs.map(({ id, line = 1, source, target, plural }) => {
    const entries = sides.flatMap((side) => side.get(id) ?? []);
    return {
      id,
      line,
      source,
      target: target || undefined,
      placeholders: { source: [], target: [] },
      notes: [...new Set(entries.flatMap(({ note }) => note ?? []))],
      locked: entries.some(({ locked }) => locked),
      ...(plural && { plural: { form: plural.form, sources: [...plural.sources] } }),
    };
  });
}
