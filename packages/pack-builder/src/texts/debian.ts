import { readdir, readFile } from "node:fs/promises";
import { basename, join, sep } from "node:path";
import { primaryLanguage } from "@clsts/text/internal";
import { fetchDebianPackage, findDebianPackages } from "../fetch.js";
import type { DebianSource } from "../sources.js";
import { pairSentences, readCatalogue } from "./catalogue.js";
import { readEntries } from "./dictd.js";
import { pairAnnotations } from "./emoji.js";
import { parseEntry } from "./freedict.js";
import type { Pair, Translations } from "./translations.js";

const DICTIONARY_PREFIX = "dict-freedict-";

/** Fetches and reads what a source holds in one language. */
export async function readDebianSource(
  { kind, packages, ...source }: DebianSource,
  language: string,
  cache: string,
): Promise<Translations> {
  const read = { dictionary: readDictionary, emoji: readAnnotations }[kind as string];
  const parts: Pair[][] = [];
  for (const name of await packagesOf(packages, language)) {
    parts.push(await (read ?? readCatalogues)(await fetchDebianPackage(cache, name), language));
  }
  return { source, kind, pairs: parts.flat() };
}

async function packagesOf(names: readonly string[], language: string): Promise<string[]> {
  const chosen = names.map(async (name) => {
    if (name.startsWith(DICTIONARY_PREFIX)) return languagesOf(name).includes(language) ? name : [];
    if (!name.endsWith("*")) return name;
    const prefix = name.slice(0, -1);
    const found = await findDebianPackages(prefix);
    return found.filter((each) => primaryLanguage(each.slice(prefix.length)) === language);
  });
  return (await Promise.all(chosen)).flat();
}

function languagesOf(dictionary: string): string[] {
  return dictionary.slice(DICTIONARY_PREFIX.length).split("-").map(primaryLanguage);
}

async function readDictionary(folder: string, language: string): Promise<Pair[]> {
  const name = basename(folder);
  const stem = join(folder, "usr/share/dictd", name.replace("dict-", ""));
  const index = await readFile(`${stem}.index`, "utf8");
  const entries = readEntries(index, await readFile(`${stem}.dict.dz`)).map(parseEntry);
  const pairs = entries.flatMap(({ senses, examples }) => [...senses, ...examples]);
  return languagesOf(name)[0] === language ? pairs.map(([own, english]) => [english, own]) : pairs;
}

async function readCatalogues(folder: string, language: string): Promise<Pair[]> {
  // A catalogue's path ends in LOCALE/LC_MESSAGES/DOMAIN.mo.
  const paths = (await readdir(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && entry.name.endsWith(".mo"))
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => primaryLanguage(path.split(sep).at(-3) ?? "") === language)
    .sort();
  const catalogues = paths.map(async (path) => readCatalogue(await readFile(path), path));
  return (await Promise.all(catalogues)).flat().flatMap(pairSentences);
}

async function readAnnotations(folder: string, language: string): Promise<Pair[]> {
  const annotations = join(folder, "usr/share/unicode/cldr/common/annotations");
  const files = (await readdir(annotations)).sort();
  const own = files.find((file) => primaryLanguage(basename(file, ".xml")) === language);
  if (!own) return [];
  const read = (file: string) => readFile(join(annotations, file), "utf8");
  return pairAnnotations(await read("en.xml"), await read(own));
}
