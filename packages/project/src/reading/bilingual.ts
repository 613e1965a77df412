import { streamTranslations, type TranslationOptions, type TranslationUnit } from "@clsts/formats";
import { targetLanguage } from "../languages.js";
import type { Catalogue } from "../results.js";
import type { CatalogueReader, Open } from "./catalogue-reader.js";
import type { FileEntry, Part } from "./pairing.js";

/** Streams files that hold their own sources, or else keys to the texts of an original. */
export function bilingualReader(
  { source, translations }: Catalogue,
  open: Open,
  options: TranslationOptions,
): CatalogueReader {
  const isMultilingual = translations.every(({ file }) => file === source?.file);

  /** The forms of each message of the original. */
  async function readOriginal(): Promise<Map<string, string[]> | undefined> {
    const bytes = source && !isMultilingual && (await open(source.file));
    if (!bytes) return undefined;
    const texts = new Map<string, string[]>();
    const { parts } = await streamTranslations(bytes, { encoding: options.encoding });
    for await (const { units } of parts) {
      for (const unit of units) {
        texts.set(keyOf(unit), [...(texts.get(keyOf(unit)) ?? []), unit.target ?? ""]);
      }
    }
    return texts;
  }
  let original: ReturnType<typeof readOriginal> | undefined;
  const getOriginal = () => (original ??= readOriginal());

  return {
    prepare: () => getOriginal().then(() => []),
    async pair({ file: path, language }) {
      const texts = await getOriginal();
      const bytes = await open(path);
      if (!bytes) return { name: path, parts: [] };
      const chosen = isMultilingual && { from: source?.language, to: language };
      const file = await streamTranslations(bytes, { ...options, ...chosen });
      async function* parts(): AsyncGenerator<Part> {
        for await (const { units, keep } of file.parts) {
          const entries = texts ? units.map((unit) => withSource(unit, texts)) : units;
          yield {
            entries,
            without(failed) {
              const dropped = new Set(units.filter((_, at) => failed.has(entries[at])));
              return [keep((unit) => !dropped.has(unit))];
            },
          };
        }
      }
      const from = texts ? source?.language : file.from;
      const { format, pluralForms } = file;
      return {
        name: bytes.name,
        format,
        pluralForms,
        from,
        to: targetLanguage(file.to, language, from),
        parts: parts(),
      };
    },
  };
}

function keyOf({ context = "", source, plural }: TranslationUnit): string {
  return `${context}\0${plural?.sources[0] ?? source}`;
}

function withSource(unit: TranslationUnit, texts: Map<string, string[]>): FileEntry {
  const { plural } = unit;
  const sources = texts.get(keyOf(unit)) ?? [""];
  const source = sources.at(plural?.form === 0 ? 0 : -1) ?? "";
  const id = plural?.sources[0] ?? unit.source;
  return { ...unit, id, source, plural: plural && { ...plural, sources } };
}
