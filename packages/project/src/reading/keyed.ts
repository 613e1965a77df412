import { obsoleteKeys, pairByKey } from "@clsts/check";
import { inputError } from "@clsts/errors";
import { type LocaleEntry, readLocale, type TranslationOptions } from "@clsts/formats";
import { detectTag } from "../languages.js";
import type { Catalogue } from "../results.js";
import type { CatalogueReader, Open } from "./catalogue-reader.js";
import type { Part, Remark } from "./pairing.js";

/** Pairs files of one language each with their original, or with their own keys if there is none. */
export function keyedReader(
  { source }: Catalogue,
  open: Open,
  { encoding, onWarning, ...given }: TranslationOptions,
): CatalogueReader {
  async function read(file: string, language: string | undefined) {
    const bytes = await open(file);
    return bytes && readLocale(bytes, { encoding, languages: [language], onWarning });
  }

  async function readOriginal() {
    if (!source) return undefined;
    const file = await read(source.file, source.language);
    if (!file?.entries.length) {
      const message = `${source.file} has no messages. Give --source the original's file.`;
      throw inputError("CLSTS_NOTHING_TO_CHECK", message);
    }
    const { entries, format } = file;
    const declared = given.from ?? file.language ?? source.language;
    return { entries, format, language: declared ?? (await detectTag(textsOf(entries), "en")) };
  }
  let original: ReturnType<typeof readOriginal> | undefined;
  const prepare = () => (original ??= readOriginal());

  return {
    prepare,
    async pair({ file: name, language, isAbsent }) {
      const sources = await prepare();
      const file = isAbsent ? undefined : await read(name, given.to ?? language);
      const targets = file?.entries ?? [];
      const messages = sources?.entries ?? targets.map((entry) => ({ ...entry, text: entry.key }));
      const format = sources?.format ?? file?.format;
      // The plural forms that a file needs depend on its language.
      const to = given.to ?? file?.language ?? language ?? (await detectTag(textsOf(targets)));
      const whole: Part = {
        entries: pairByKey(messages, targets, to, { format }),
        without(failed) {
          const keys = new Set(Array.from(failed, ({ id }) => id));
          return file ? [file.keep(({ key }) => !keys.has(key))] : [];
        },
      };
      const remarks = obsoleteKeys(messages, targets, { format }).map(
        ({ key, line, text }): Remark => ({
          entry: { id: key, line, source: "", target: text },
          problem: "obsolete",
          reason: "The source has no such key.",
        }),
      );
      return { name, from: sources?.language, to, parts: [whole], remarks };
    },
  };
}

function textsOf(entries: readonly LocaleEntry[]): string[] {
  return entries.map(({ text }) => text);
}
