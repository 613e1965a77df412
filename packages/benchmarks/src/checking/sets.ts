import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { basename, join } from "node:path";
import { type Entry, pairByKey } from "@clsts/check";
import { readLocale, readTranslations, type Source } from "@clsts/formats";
import { readLines } from "../inputs/lines.js";
import { CACHE } from "../repository.js";

/** Two files, parallel by line. */
export function readParallel(sourcePath: string, targetPath: string): Entry[] {
  const [sources, targets] = [sourcePath, targetPath].map(readLines);
  return sources.map((source, index) => ({ source, target: targets[index] }));
}

/** The languages in which faults of every kind are planted. */
export const PLANTED_LANGUAGES = ["de", "es", "fr", "ru", "ja", "tr"];

/**
 * `check` was trained on those for tuning alone. The packs have seen the test set's packages but for
 * coreutils, and its false findings have led to rules. No rule or weight comes from the sample's.
 */
export const PACKAGES = {
  tuning:
    "gedit-common rhythmbox-data tar eog evince-common file-roller gnome-terminal-data thunar-data geany-common wget findutils apt dpkg gnome-disk-utility seahorse simple-scan xfce4-settings".split(
      " ",
    ),
  test: ["libgtk-3-common", "nautilus-data", "coreutils", "evolution-common"],
  sample:
    "balsa-data bluefish-data gnome-chess aisleriot grisbi-common xsane-common pan gnome-sushi mate-panel-common mate-terminal-common eom-common xfce4-power-manager-data parole orage-data sudo login gettext texinfo kbd weechat-core".split(
      " ",
    ),
};

/** Messages whose source is English, in any language that it has. */
export interface Catalogue {
  readonly name: string;
  /** It gives no entries for a language that the catalogue lacks. */
  read(language: string): Promise<Entry[]>;
}

export function debianCatalogue(name: string): Catalogue {
  return { name, read: async (language) => (await readDebian(name, language)).entries };
}

/** A Debian package's messages in one language. It is fetched once. */
export async function readDebian(name: string, language: string) {
  const locale = language === "zh" ? "zh_CN" : language;
  const folder = join(unpack(name), "usr/share/locale", locale, "LC_MESSAGES");
  const compiled = existsSync(folder)
    ? readdirSync(folder).filter((file) => file.endsWith(".mo"))
    : [];
  const entries: Entry[] = [];
  let pluralForms: string | undefined;
  for (const file of compiled.sort()) {
    const path = join(folder, file.replace(/mo$/, "po"));
    if (!existsSync(path))
      execFileSync("msgunfmt", [join(folder, file), "-o", path], { stdio: "pipe" });
    if (!existsSync(path)) continue;
    const translations = await readTranslations(sourceAt(path));
    entries.push(...translations.units);
    pluralForms ??= translations.pluralForms;
  }
  return { entries, pluralForms };
}

/** The projects of the data folder's `locales`. */
export function projectCatalogues(data: string): Catalogue[] {
  const root = join(data, "locales");
  function find(folder: string, pattern: string): string | undefined {
    const name = readdirSync(join(root, folder))
      .sort()
      .find((file) => new RegExp(pattern).test(file));
    return name && join(root, folder, name);
  }
  function keyed(name: string, pathOf: (language: string) => string | undefined): Catalogue {
    async function read(language: string): Promise<Entry[]> {
      const [ours, theirs] = [pathOf("en"), pathOf(language)];
      if (!ours || !theirs) return [];
      const [source, target] = [
        await readLocale(sourceAt(ours)),
        await readLocale(sourceAt(theirs)),
      ];
      return pairByKey(source.entries, target.entries, language, { format: source.format });
    }
    return { name, read };
  }
  async function readTransmission(language: string): Promise<Entry[]> {
    const path = find("transmission/po", `^${language}[_.]`);
    return path ? (await readTranslations(sourceAt(path))).units : [];
  }
  return [
    keyed("excalidraw", (language) => find("excalidraw", `^${language}(?!-CH)[-.]`)),
    keyed("wger", (language) => find("wger", `^app_${language}\\.`)),
    keyed("antennapod", (language) => {
      const folder = find("antennapod", language === "en" ? "^values$" : `^values-${language}\\b`);
      return folder && join(folder, "strings.xml");
    }),
    { name: "transmission", read: readTransmission },
  ];
}

/** A folder with a text for each language, parallel by line. */
export function parallelCatalogue(folder: string): Catalogue {
  const pathOf = (language: string) => join(folder, `${language}.txt`);
  const read = async (language: string) => readParallel(pathOf("en"), pathOf(language));
  return { name: basename(folder), read };
}

function sourceAt(path: string): Source {
  return { name: path, bytes: [readFileSync(path)] };
}

function unpack(name: string): string {
  const folder = join(CACHE, "catalogues", name);
  if (existsSync(folder)) return folder;
  const cwd = `${folder}.download`;
  mkdirSync(cwd, { recursive: true });
  execFileSync("apt-get", ["download", name], { cwd, stdio: "pipe" });
  const [archive] = readdirSync(cwd).filter((file) => file.endsWith(".deb"));
  execFileSync("dpkg-deb", ["--extract", archive, "files"], { cwd });
  renameSync(join(cwd, "files"), folder);
  return folder;
}
