// Groups files of one language each into catalogues.
import { existsSync } from "node:fs";
import { extname } from "node:path";
import type { Catalogue, LanguageFile, LeftOut, TranslationFile } from "../results.js";
import {
  hasTextsAsKeys,
  isNamedAsLocale,
  type ReadMessages,
  shareOfKeys,
  shareOfProse,
} from "./evidence.js";
import { catalogueOfRoots } from "./language-roots.js";
import { declaredSourceLanguage } from "./manifests.js";
import { findOriginal, fullestLanguage } from "./originals.js";
import { fill, type Place, SLOT } from "./places.js";
import type { Member, Survey } from "./survey.js";
import { isDoubtful, isPseudoLocale } from "./tags.js";

export interface Search {
  survey: Survey;
  read: ReadMessages;
  /** The source language, if the user gave it. */
  from?: string;
  to?: string;
  encoding?: string;
  /** The files were named one by one, so none needs evidence that it holds translations. */
  areNamed: boolean;
  onWarning?: (message: string) => void;
}

export interface Found {
  catalogues: Catalogue[];
  leftOut: LeftOut[];
}

/** The files of one pattern. */
interface Group {
  place: Place;
  /** Those that are to be checked. */
  chosen: Member[];
  original?: LanguageFile;
  hasTextsAsKeys?: boolean;
}

export async function findKeyedCatalogues(files: string[], search: Search): Promise<Found> {
  const found: Found = { catalogues: [], leftOut: [] };
  const ofOneLanguage: string[] = [];
  for (const file of files) {
    const catalogue = await catalogueOfRoots(file, search);
    if (catalogue) found.catalogues.push(catalogue);
    else ofOneLanguage.push(file);
  }
  for (const family of familiesOf(ofOneLanguage, search.survey)) {
    const guess = await settleOriginals(family, search);
    const catalogues = new Map<Group, Catalogue>();
    for (const group of family) {
      const catalogue = await toCatalogue(group, search, found.leftOut);
      if (catalogue) catalogues.set(group, catalogue);
    }
    if (!search.areNamed) addAbsentFiles(catalogues, search.survey);
    const translated = [...catalogues.values()].filter(({ translations }) => translations.length);
    found.catalogues.push(...translated);
    if (guess === undefined || translated.length === 0) continue;
    search.onWarning?.(
      `No file is in English, so ${guess} is taken for the source language. Give another with --from.`,
    );
  }
  return found;
}

/** A family is the namespaces of one program, which have one source language. */
function familiesOf(files: string[], survey: Survey): Group[][] {
  const families = new Map<string, Map<string, Group>>();
  for (const file of files) {
    const place = survey.placeOf(file);
    const member = place && survey.membersOf(place).find((each) => each.file === file);
    if (!place || !member) continue;
    const { layout, pattern } = place;
    const folder = pattern.slice(0, pattern.lastIndexOf("/", pattern.indexOf(SLOT)));
    const key = [layout, folder, layout === "apple" ? "" : extname(file)].join(SLOT);
    const family = families.get(key) ?? new Map<string, Group>();
    const group = family.get(pattern) ?? { place, chosen: [] };
    group.chosen.push(member);
    families.set(key, family.set(pattern, group));
  }
  return Array.from(families.values(), (family) => [...family.values()]);
}

/** Gives the source language if it had to be guessed. */
async function settleOriginals(
  family: Group[],
  { survey, read, from }: Search,
): Promise<string | undefined> {
  const given = from ?? declaredSourceLanguage(family[0].place.pattern);
  async function settle(language: string | undefined): Promise<void> {
    for (const group of family) {
      const { place, chosen } = group;
      group.original = await findOriginal(place, survey.membersOf(place), language, read);
      group.hasTextsAsKeys = !group.original && hasTextsAsKeys((await read(chosen[0].file)) ?? []);
    }
  }
  await settle(given);
  if (given || family.some((group) => group.original || group.hasTextsAsKeys)) return undefined;
  const guess = await fullestLanguage(
    family.flatMap(({ place }) => survey.membersOf(place)),
    read,
  );
  if (guess) await settle(guess);
  return guess;
}

async function toCatalogue(
  group: Group,
  search: Search,
  leftOut: LeftOut[],
): Promise<Catalogue | undefined> {
  const { place, original } = group;
  const { survey, read, areNamed } = search;
  let others = group.chosen.filter(({ file }) => file !== original?.file);
  if (areNamed && others.length === 0) {
    // Whoever names only the original has changed it, and that bears on every translation.
    others = survey.membersOf(place).filter(({ file }) => file !== original?.file);
  }
  const isExpected = areNamed || isNamedAsLocale(place.pattern);
  const messages = original && (await read(original.file));
  if ((!original && !group.hasTextsAsKeys) || messages?.length === 0) {
    const reason = original ? "its original has no messages" : "it has no original";
    for (const { file, language } of isExpected ? others : []) {
      if (language && (await read(file))?.length !== 0) leftOut.push({ file, reason });
    }
    return undefined;
  }
  if (!isExpected && !(await seemsTranslated(original, others, read))) return undefined;
  const translations: TranslationFile[] = [];
  for (const member of others) {
    const { file, language } = member;
    const reason = await objectionTo(member, original, search);
    if (reason) leftOut.push({ file, reason });
    else if (language && survey.hasParent(place, language)) {
      translations.push({ file, language, hasParent: true });
    } else translations.push({ file, language });
  }
  return { pattern: place.pattern, kind: "keyed", source: original, translations };
}

/** Settings come in variants too, such as `config.json` and `config.it.json` for integration tests. */
async function seemsTranslated(
  original: LanguageFile | undefined,
  others: Member[],
  read: ReadMessages,
): Promise<boolean> {
  if (!original) return false;
  const messages = await read(original.file);
  const named = others.filter(({ language }) => language !== undefined);
  const isPlain =
    original.language !== undefined && named.some((each) => !isDoubtful(each.spelling));
  if (!messages) return isPlain;
  if (isPlain && messages.some(({ text }) => /^[\p{L} ]+$/u.test(text))) return true;
  if (shareOfProse(messages) < 0.5) return false;
  if (isPlain || others.length === 0) return true;
  for (const { file } of named) {
    const translation = await read(file);
    if (!translation?.length || shareOfKeys(translation, messages) > 0) return true;
  }
  return false;
}

async function objectionTo(
  { file, spelling, language }: Member,
  original: LanguageFile | undefined,
  { read }: Search,
): Promise<string | undefined> {
  if (language && isPseudoLocale(language)) return "it is a pseudo-locale";
  if (!isDoubtful(spelling)) return undefined;
  const [own, messages] = [await read(file), original && (await read(original.file))];
  if (!own?.length || !messages) return language ? undefined : "its name has no language";
  const share = shareOfKeys(own, messages);
  return share > (language ? 0 : 0.5) ? undefined : "its keys are not those of the original";
}

/** A language that has a folder, but lacks one of the original's files, lacks all its messages. */
function addAbsentFiles(catalogues: Map<Group, Catalogue>, survey: Survey): void {
  const spellings = new Map<string, TranslationFile>();
  for (const [{ place, chosen }, { translations }] of catalogues) {
    for (const { file, spelling } of ["folder", "android"].includes(place.layout) ? chosen : []) {
      const translation = translations.find((each) => each.file === file);
      if (translation?.language && !translation.hasParent) spellings.set(spelling, translation);
    }
  }
  for (const [{ place }, { source, translations }] of catalogues) {
    // Android keeps keys and addresses in files that no language translates.
    if (place.layout === "android" && translations.length === 0) continue;
    for (const [spelling, { language }] of source ? spellings : []) {
      const file = fill(place.pattern, spelling);
      if (existsSync(file) || (language && survey.hasParent(place, language))) continue;
      translations.push({ file, language, isAbsent: true });
    }
  }
}
