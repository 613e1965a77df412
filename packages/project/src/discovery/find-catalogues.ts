import { existsSync } from "node:fs";
import { dirname, extname, isAbsolute, relative, resolve } from "node:path";
import { inputError } from "@clsts/errors";
import { isFolder } from "@clsts/formats/node/internal";
import { primaryLanguage } from "@clsts/text/internal";
import { refusal } from "../refusal.js";
import type { Catalogue, LanguageFile, LeftOut } from "../results.js";
import { findBilingualCatalogues, isTableOfTranslations } from "./bilingual-catalogues.js";
import { messageReader } from "./evidence.js";
import { pairWithSource } from "./given-source.js";
import { type Found, findKeyedCatalogues, type Search } from "./keyed-catalogues.js";
import { kindOf, likelyKindOf } from "./kinds.js";
import { absolute, fill } from "./places.js";
import { Survey } from "./survey.js";
import { standardTag } from "./tags.js";
import { walk } from "./walk.js";

export interface DiscoveryOptions {
  source?: string;
  from?: string;
  to?: string;
  encoding?: string;
  isExcluded(file: string): boolean;
  onWarning?: (message: string) => void;
}

type Context = Search & DiscoveryOptions;

/**
 * The catalogues in some folders, and those of some files.
 *
 * @throws `CLSTS_NOTHING_TO_CHECK` for a folder with none, and `CLSTS_INVALID_OPTION` for a file
 * that was named and has no original.
 */
export async function findCatalogues(
  paths: readonly string[],
  options: DiscoveryOptions,
): Promise<Found> {
  const context: Context = {
    ...options,
    from: options.from && standardTag(options.from),
    survey: new Survey(),
    read: messageReader(options.encoding),
    areNamed: false,
  };
  const nameOf = namer([...paths, options.source ?? "."]);
  const files = paths.filter((path) => !isFolder(path));
  const parts = [await findNamed(files, { ...context, areNamed: true })];
  for (const folder of new Set(paths.filter(isFolder))) {
    const found = await findInFolder(absolute(folder), context);
    if (found.catalogues.length === 0) throw nothingIn(folder, found.leftOut, nameOf, options.to);
    parts.push(found);
  }
  const { catalogues, leftOut } = merge(parts);
  const rename = <File extends LanguageFile>(each: File) => ({ ...each, file: nameOf(each.file) });
  return {
    catalogues: catalogues.map(({ pattern, kind, source, translations }) => ({
      pattern: nameOf(fill(pattern, "*")),
      kind,
      ...(source && { source: rename(source) }),
      translations: translations.map(rename),
    })),
    leftOut: leftOut.map(rename),
  };
}

async function findInFolder(root: string, context: Context): Promise<Found> {
  const { source, to, isExcluded, onWarning } = context;
  const all = (await walk(root, onWarning)).filter((file) => !isExcluded(file));
  const kinds = new Map(all.map((file) => [file, likelyKindOf(file)]));
  const [keyed, bilingual, corpora] = ["keyed", "bilingual", "corpus"].map((kind) =>
    all.filter((file) => kinds.get(file) === kind),
  );
  const isLikeSource = (file: string) =>
    context.survey.languageOf(file) &&
    (isFolder(source ?? "") || extname(file) === extname(source ?? ""));
  const found = merge(
    source === undefined
      ? [
          await findKeyedCatalogues(keyed, context),
          await findBilingualCatalogues(bilingual, context),
        ]
      : [await pairWithSource(keyed.filter(isLikeSource), absolute(source), context)],
  );
  const memories = corpora.filter((file) => /\.tmx$/i.test(file) || isTableOfTranslations(file));
  if (found.catalogues.length === 0) {
    found.catalogues = (await findBilingualCatalogues(memories, context)).catalogues;
  } else {
    const reason = "a table or a memory beside other catalogues is checked only if it is named";
    found.leftOut.push(...memories.map((file) => ({ file, reason })));
  }
  found.leftOut.push(...strays(keyed, found));
  const isWanted = ({ file, language }: LanguageFile) =>
    !isExcluded(file) && (!to || !language || covers(standardTag(to), standardTag(language)));
  const catalogues = found.catalogues
    .map((each) => ({ ...each, translations: each.translations.filter(isWanted) }))
    .filter(({ translations }) => translations.length > 0);
  return { catalogues, leftOut: found.leftOut };
}

function covers(wanted: string, tag: string): boolean {
  if (!wanted.includes("-")) return primaryLanguage(wanted) === primaryLanguage(tag);
  return `${tag}-`.startsWith(`${wanted}-`);
}

/** The files that lie among a catalogue's, in its format, and were not accounted for. */
function strays(files: string[], { catalogues, leftOut }: Found): LeftOut[] {
  const known = new Set([...filesOf(catalogues), ...leftOut.map(({ file }) => file)]);
  const spot = (file: string) => `${dirname(file)}/${extname(file)}`;
  const spots = new Set(
    catalogues.flatMap(({ translations }) => translations.map(({ file }) => spot(file))),
  );
  return files
    .filter((file) => !known.has(file) && spots.has(spot(file)) && !file.endsWith(".xml"))
    .map((file) => ({ file, reason: "its name has no language" }));
}

async function findNamed(paths: string[], context: Context): Promise<Found> {
  const { source, isExcluded, read } = context;
  const excluded = paths.map(absolute).filter(isExcluded);
  const wanted = paths.filter((path) => !excluded.includes(absolute(path)));
  const leftOut = excluded.map((file) => ({ file, reason: "the configuration excludes it" }));
  if (wanted.length === 0) return { catalogues: [], leftOut };
  const absent = [...wanted, source ?? "-"].find((path) => path !== "-" && !existsSync(path));
  if (absent !== undefined) {
    throw inputError(
      "CLSTS_UNREADABLE_FILE",
      `Cannot read ${absent}: there is no such file or folder.`,
    );
  }
  const files = [...new Set(wanted.map(absolute))];
  if (source !== undefined) {
    if (!isFolder(source) && (kindOf(source) ?? "keyed") !== "keyed") {
      throw refusal(`--source takes a file of one language. Check ${source} without it.`);
    }
    const found = await pairWithSource(files, absolute(source), context);
    if (found.catalogues.length > 0) return merge([found, { catalogues: [], leftOut }]);
    throw refusal(`${source} is the only file. Name its translations too, such as de.json.`);
  }
  const keyed = files.filter((file) => kindOf(file) === "keyed");
  const found = merge([
    await findKeyedCatalogues(keyed, context),
    await findBilingualCatalogues(
      files.filter((file) => !keyed.includes(file)),
      context,
    ),
    { catalogues: [], leftOut },
  ]);
  const known = new Set(filesOf(found.catalogues));
  for (const path of wanted.filter((each) => !known.has(absolute(each)))) {
    const file = absolute(path);
    if (found.catalogues.length === 0 && (await read(file))?.length !== 0) {
      throw refusal(`${path} has one language. Name its original, as in --source en.json.`);
    }
    if (found.leftOut.some((each) => each.file === file)) continue;
    found.leftOut.push({ file, reason: "it has no original" });
  }
  if (found.catalogues.length > 0) return found;
  throw inputError("CLSTS_NOTHING_TO_CHECK", `${wanted[0]} has no messages.`);
}

/** Every file that a check of the catalogues reads. */
export function filesOf(catalogues: readonly Catalogue[]): string[] {
  return catalogues.flatMap(({ source, translations }) =>
    [...(source ? [source] : []), ...translations].map(({ file }) => file),
  );
}

/** A file that two of the paths lead to is checked once. */
function merge(parts: Found[]): Found {
  const seen = new Set<string>();
  const isNew = ({ file, language }: LanguageFile) =>
    !seen.has(`${language} ${file}`) && seen.add(`${language} ${file}`);
  const catalogues = parts
    .flatMap((part) => part.catalogues)
    .map((each) => ({ ...each, translations: each.translations.filter(isNew) }))
    .filter(({ translations }) => translations.length > 0);
  const used = new Set(filesOf(catalogues));
  const leftOut = parts.flatMap((part) => part.leftOut).filter(({ file }) => !used.has(file));
  return { catalogues, leftOut };
}

/** Spells a path as it was typed, or else as the first of the paths was. */
function namer(paths: string[]): (file: string) => string {
  const typed = new Map(paths.map((path) => [absolute(path), path]));
  return (file) => typed.get(file) ?? (isAbsolute(paths[0]) ? resolve(file) : relative(".", file));
}

function nothingIn(
  folder: string,
  leftOut: LeftOut[],
  nameOf: (file: string) => string,
  to: string | undefined,
): Error {
  const [first] = leftOut;
  const example = first ? ` ${nameOf(first.file)} is left out, as ${first.reason}.` : "";
  return inputError(
    "CLSTS_NOTHING_TO_CHECK",
    `Found no translations${to ? ` into ${to}` : ""} in ${resolve(folder)}.${example} ` +
      "If their layout is unusual, name the files, as in --source original.json translation.json.",
  );
}
