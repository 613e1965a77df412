import { obsoleteKeys, pairByKey } from "@clsts/check";
import { inputError } from "@clsts/errors";
import {
  type LocaleEntry,
  type LocaleFile,
  readLocale,
  type TranslationOptions,
} from "@clsts/formats";
import { flutterSetting } from "../discovery/manifests.js";
import { absolute } from "../discovery/places.js";
import { detectTag, targetLanguage } from "../languages.js";
import type { Catalogue } from "../results.js";
import { messagesBeside, sourcesFor } from "./android-folder.js";
import { brokenEntries } from "./broken-file.js";
import type { CatalogueReader, Open } from "./catalogue-reader.js";
import type { Part, Remark } from "./pairing.js";

/** Pairs files of one language each with their original, or with their own keys if there is none. */
export function keyedReader(
  { source, translations }: Catalogue,
  open: Open,
  { encoding, onWarning, ...given }: TranslationOptions,
): CatalogueReader {
  const hasRoots = translations.some(({ file }) => file === source?.file);

  async function read(file: string, language: string | undefined) {
    const bytes = await open(file);
    const options = { encoding, languages: [language], onWarning, allowsRepeats: true };
    return bytes && readLocale(bytes, hasRoots ? { ...options, language } : options);
  }

  const beside = (file: string) =>
    messagesBeside(file, async (other) => {
      const bytes = await open(other);
      return bytes && readLocale(bytes, { encoding });
    });

  async function readOriginal() {
    if (!source) return undefined;
    const file = await read(source.file, source.language);
    if (!file || file.entries.length + file.faults.length === 0) {
      const message = `${source.file} has no messages. Give --source the original's file.`;
      throw inputError("CLSTS_NOTHING_TO_CHECK", message);
    }
    const { entries, format } = file;
    const declared = given.from ?? file.language ?? source.language;
    const escapes =
      format === "arb" && flutterSetting(absolute(source.file), "use-escaping") === "true";
    return {
      ...file,
      language: declared ?? (await detectTag(textsOf(entries), "en")),
      syntax: escapes ? ("icu" as const) : undefined,
      beside: format === "android" ? await beside(source.file) : undefined,
      notes: new Map(entries.map(({ key, note }) => [key, note])),
    };
  }
  let reading: ReturnType<typeof readOriginal> | undefined;
  const getOriginal = () => (reading ??= readOriginal());

  return {
    prepare: async () => faultsOf(await getOriginal()),
    async pair({ file: name, language, isAbsent }) {
      const original = await getOriginal();
      const file = isAbsent ? undefined : await read(name, given.to ?? language);
      const targets = file?.entries ?? [];
      const own = original?.entries ?? targets.map((entry) => ({ ...entry, text: entry.key }));
      const sources = original?.beside
        ? sourcesFor({ own, beside: original.beside }, { own: targets, beside: await beside(name) })
        : own;
      const options = { format: original?.format ?? file?.format, syntax: original?.syntax };
      // The plural forms that a file needs depend on its language.
      const to =
        given.to ??
        targetLanguage(file?.language, language, original?.language) ??
        (await detectTag(textsOf(targets)));
      // A message that is broken has been reported as that, and is neither missing nor obsolete.
      const broken = new Set(
        [original, file].flatMap((each) => each?.faults ?? []).map(({ key }) => key),
      );
      const isBroken = (key: string) => broken.has(key) || broken.has(key.replace(/\.[^.]*$/, ""));
      const whole: Part = {
        entries: pairByKey(sources, targets, to, options)
          .filter(({ id, target }) => target !== undefined || !isBroken(id))
          .map((entry) => {
            const note = original?.notes.get(entry.id);
            return note === undefined ? entry : { ...entry, notes: [note] };
          }),
        without(failed) {
          const keys = new Set(Array.from(failed, ({ id }) => id));
          return file ? [file.keep(({ key }) => !keys.has(key))] : [];
        },
      };
      const obsolete = obsoleteKeys(sources, targets, options)
        .filter(({ key }) => !isBroken(key))
        .map((entry) => remarkOn(entry, "obsolete", "The source has no such key."));
      const remarks = [...faultsOf(file), ...obsolete];
      return {
        name,
        from: original?.language,
        to,
        format: options.format,
        parts: [whole],
        remarks,
      };
    },
  };
}

function faultsOf(file: LocaleFile | undefined): Remark[] {
  const lines = new Map<string, number>();
  const repeats = (file?.entries ?? []).flatMap((entry) => {
    const earlier = lines.get(entry.key);
    lines.set(entry.key, entry.line);
    return earlier ? remarkOn(entry, "duplicate", `The key is also on line ${earlier}.`) : [];
  });
  return [...brokenEntries(file?.faults ?? []), ...repeats];
}

function remarkOn(
  { key, line, text }: LocaleEntry,
  problem: Remark["problem"],
  reason: string,
): Remark {
  return { entry: { id: key, line, source: "", target: text }, problem, reason };
}

function textsOf(entries: readonly LocaleEntry[]): string[] {
  return entries.map(({ text }) => text);
}
