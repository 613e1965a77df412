import { readdir, readFile } from "node:fs/promises";
import { basename, join, sep } from "node:path";
import { fetchDebianPackage } from "../fetch.js";
import { PIVOT, type Recipe } from "../recipe.js";
import { invalidSettings } from "../settings.js";
import type { TextKind, TextSource } from "../sources.js";
import { pairSentences, readCatalogue, splitMessage } from "./catalogue.js";
import { Corpus } from "./corpus.js";
import { readEntries } from "./dictd.js";
import { pairAnnotations } from "./emoji.js";
import { parseEntry, parseOutlinedEntry } from "./freedict.js";
import { readExamples } from "./wordnet.js";

interface Reading {
  /** Where the Debian package is unpacked, under its name. */
  readonly folder: string;
  readonly kind: TextKind;
  readonly recipes: readonly Recipe[];
  readonly corpus: Corpus;
}

const READERS: Record<TextKind, (reading: Reading) => Promise<void>> = {
  dictionary: addDictionary,
  dialogue: addCatalogues,
  interface: addCatalogues,
  emoji: addAnnotations,
  wordnet: addWordNet,
};

/** Fetches and reads what the sources hold in the recipes' languages. */
export async function readTexts(
  sources: readonly TextSource[],
  recipes: readonly Recipe[],
  cache: string,
  report: (line: string) => void,
): Promise<Corpus> {
  const corpus = new Corpus();
  for (const { name, kind, packages } of sources) {
    report(`Reading ${name}`);
    for (const debianName of packages) {
      const folder = await fetchDebianPackage(cache, debianName);
      await READERS[kind]({ folder, kind, recipes, corpus });
    }
  }
  return corpus;
}

async function addDictionary({ folder, kind, recipes, corpus }: Reading): Promise<void> {
  const name = basename(folder).replace(/^dict-freedict-/, "");
  const [from, to] = name.split("-").map((code) => recipes.find((it) => it.freedict === code));
  if (!from || !to) {
    throw invalidSettings("sources.json", `${basename(folder)} must join two recipes' languages`);
  }
  const stem = join(folder, "usr/share/dictd", `freedict-${name}`);
  const texts = readEntries(
    await readFile(`${stem}.index`, "utf8"),
    await readFile(`${stem}.dict.dz`),
  );
  for (const text of texts) {
    const { senses, examples } = name === "eng-pol" ? parseOutlinedEntry(text) : parseEntry(text);
    corpus.addPairs(`${from.language}-${to.language}.${kind}`, [...senses, ...examples]);
    if (to.language !== PIVOT) continue;
    // A slash lists alternatives, which make no sentence.
    corpus.addEnglish(examples.map(([, english]) => english).filter((it) => !it.includes("/")));
  }
}

async function addCatalogues({ folder, kind, recipes, corpus }: Reading): Promise<void> {
  const paths = (await readdir(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && entry.name.endsWith(".mo"))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
  const english = new Set<string>();
  for (const { language, locale } of recipes.filter((recipe) => recipe.language !== PIVOT)) {
    // A catalogue's path ends in LOCALE/LC_MESSAGES/DOMAIN.mo.
    for (const path of paths.filter((it) => it.split(sep).at(-3) === locale)) {
      const messages = readCatalogue(await readFile(path), path);
      const pairs = messages.flatMap(pairSentences);
      corpus.addPairs(`${PIVOT}-${language}.${kind}`, pairs, { dropCopies: true });
      if (kind === "dialogue") for (const [message] of messages) english.add(message);
    }
  }
  corpus.addEnglish([...english].flatMap(splitMessage));
}

async function addAnnotations({ folder, kind, recipes, corpus }: Reading): Promise<void> {
  const read = (language: string) =>
    readFile(join(folder, "usr/share/unicode/cldr/common/annotations", `${language}.xml`), "utf8");
  const english = await read(PIVOT);
  for (const { language } of recipes.filter((recipe) => recipe.language !== PIVOT)) {
    corpus.addPairs(`${PIVOT}-${language}.${kind}`, pairAnnotations(english, await read(language)));
  }
}

async function addWordNet({ folder, corpus }: Reading): Promise<void> {
  for (const part of ["noun", "verb", "adj", "adv"]) {
    const data = await readFile(join(folder, "usr/share/wordnet", `data.${part}`), "utf8");
    corpus.addEnglish(readExamples(data));
  }
}
