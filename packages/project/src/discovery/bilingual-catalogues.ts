// Groups files that hold their own sources into catalogues.
import { readStringCatalog, streamTranslations, type TranslationUnit } from "@clsts/formats";
import { openSource } from "@clsts/formats/node";
import { unlessBroken } from "../reading/broken-file.js";
import type { Catalogue } from "../results.js";
import type { Found, Search } from "./keyed-catalogues.js";
import { headOf, type Kind, kindOf } from "./kinds.js";
import type { Place } from "./places.js";
import { isDoubtful, isEnglish, tagOf } from "./tags.js";

/** Such as `cart.title`, `CART_TITLE` and `cartTitle`. */
const KEY = /^\w+(?:[._-]\w+)+$|^[a-z]+[A-Z]\w*$/;

export async function findBilingualCatalogues(files: string[], search: Search): Promise<Found> {
  const { survey, areNamed, encoding } = search;
  const catalogues = new Map<string, Catalogue>();
  const leftOut: Found["leftOut"] = [];
  for (const file of files) {
    const kind: Kind = kindOf(file) ?? "corpus";
    const several = areNamed && search.to ? undefined : await severalLanguages(file, search);
    if (several) {
      catalogues.set(file, { pattern: file, kind, ...several });
      continue;
    }
    const language = kind === "bilingual" ? survey.languageOf(file) : undefined;
    const place = language === undefined ? undefined : survey.placeOf(file);
    if (!areNamed && !place && kind === "bilingual" && (await isTemplate(file, encoding))) {
      leftOut.push({ file, reason: "it is a template" });
      continue;
    }
    const pattern = place?.pattern ?? file;
    const catalogue = catalogues.get(pattern) ?? {
      pattern,
      kind,
      source: place && (await originalOfKeys(place, search)),
      translations: [],
    };
    catalogues.set(pattern, catalogue);
    if (file === catalogue.source?.file && !areNamed) continue;
    const hasParent = place && language && survey.hasParent(place, language);
    catalogue.translations.push({ file, language, ...(hasParent && { hasParent }) });
  }
  return { catalogues: [...catalogues.values()], leftOut };
}

/** Whether a table's header says that it holds translations. */
export function isTableOfTranslations(file: string): boolean {
  const headings = headingsOf(file);
  const has = (name: RegExp) => headings.some((heading) => name.test(heading));
  // With further columns, it is likelier the edges of a graph.
  const isPlain = headings.every((name) =>
    /^(?:source|target|translation|id|key|context)$/i.test(name),
  );
  if (isPlain && has(/^source$/i) && has(/^(?:target|translation)$/i)) return true;
  return languageColumns(file).length > 1;
}

function headingsOf(file: string): string[] {
  const [header] = headOf(file).split(/[\r\n]/);
  return header.split(/[\t,;]/).map((cell) => cell.trim().replaceAll('"', ""));
}

function languageColumns(file: string): string[] {
  const isTag = (name: string) => tagOf(name) !== undefined && (!isDoubtful(name) || name === "it");
  return headingsOf(file).filter(isTag);
}

/** A file with many languages is a catalogue by itself. */
async function severalLanguages(
  file: string,
  { from, areNamed, encoding }: Search,
): Promise<Pick<Catalogue, "source" | "translations"> | undefined> {
  let [source, languages] = [from, [] as string[]];
  if (/\.xcstrings$/i.test(file)) {
    const declared = await unlessBroken(() => readStringCatalog(openSource(file), { encoding }));
    source = declared?.from;
    if (declared?.languages.length === 0 && !areNamed) return { translations: [] };
    languages = declared?.languages ?? [];
  } else if (!areNamed && /\.[ct]sv$/i.test(file) && languageColumns(file).length > 2) {
    languages = languageColumns(file);
    source ??= languages.find((name) => isEnglish(tagOf(name))) ?? languages[0];
  }
  if (source === undefined || languages.length === 0) return undefined;
  const others = languages.filter((language) => language !== source);
  return {
    source: { file, language: source },
    translations: others.map((language) => ({ file, language })),
  };
}

/** Some projects have keys where the sources belong, and the texts in a file such as `en.po`. */
async function originalOfKeys(
  place: Place,
  { survey, from = "en", encoding }: Search,
): Promise<Catalogue["source"]> {
  const members = survey.membersOf(place);
  const { file, language } = members.find((member) => member.language === from) ?? {};
  if (file === undefined) return undefined;
  const units = (await firstUnits(file, encoding))?.units ?? [];
  const keyed = units.filter(
    ({ source, target }) => target && target !== source && KEY.test(source),
  );
  return 2 * keyed.length > units.length ? { file, language } : undefined;
}

async function isTemplate(file: string, encoding: string | undefined): Promise<boolean> {
  const head = await firstUnits(file, encoding);
  return head !== undefined && !head.to && head.units.every(({ target }) => !target);
}

function firstUnits(
  file: string,
  encoding: string | undefined,
): Promise<{ to?: string; units: TranslationUnit[] } | undefined> {
  return unlessBroken(async () => {
    const { to, parts } = await streamTranslations(openSource(file), { encoding });
    for await (const { units } of parts) return { to, units };
    return { to, units: [] };
  });
}
