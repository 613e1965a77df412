import { catalogue, catalogueEntry, primaryLanguage } from "@clsts/text/internal";
import { foldTag, matchingTags } from "../language-tags.js";

const TAG = /^(?:[a-z]{2}|fil)([_-][a-z\d]{2,4}){0,2}$/i;
/** A column "id" is Indonesian only when that is asked for, or with its country. */
const KEY = /^id(?![_-]id$)/i;
const BRACKETED = /^(.*?)\s*[([]\s*([^()[\]]+?)\s*[)\]]$/;
const TEXT_OF = /^(?:text|sentence)[ _](?=[a-z]{2}$)|(?<=^[a-z]{2})[ _](?:text|sentence)$/i;
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
/** Besides English and the language itself, a heading may name a language in one of these. */
const NAMING_LOCALES = ["de", "es", "fr"];

let english: Intl.DisplayNames | undefined;
let tagsByName: Map<string, string> | undefined;

/** The language that heads a column, as in `de`, `text_de`, `German`, `Deutsch` or `German (de)`. */
export function languageOfHeading(heading: string, given: string[]): string | undefined {
  const text = heading.trim().normalize().replace(TEXT_OF, "");
  if (given.some((tag) => matchingTags(tag, [text]).length > 0)) return text;
  const found = spelledLanguage(text, given);
  // Another code for a given language, such as `deu` for `de`, is spelled as it was given.
  const alias = given.find((tag) => {
    return (
      primaryLanguage(tag) === primaryLanguage(found ?? text) && !foldTag(found ?? "").includes("-")
    );
  });
  return alias && matchingTags(alias, [found ?? text]).length === 0 ? alias : found;
}

function spelledLanguage(text: string, given: string[]): string | undefined {
  if (TAG.test(text)) return !KEY.test(text) && englishName(text) ? text : undefined;
  const [, name = text, aside] = BRACKETED.exec(text) ?? [];
  const folded = name.toLowerCase();
  const language = tagOfName(folded) ?? given.find((tag) => namesOf(tag).includes(folded));
  if (aside === undefined) return language;
  if (language && /^[A-Z]{2}$/.test(aside) && aside.toLowerCase() !== language) {
    return `${language}-${aside}`;
  }
  return (TAG.test(aside) ? spelledLanguage(aside, given) : undefined) ?? language;
}

function englishName(tag: string): string | undefined {
  const [code] = tag.split(/[_-]/);
  english ??= new Intl.DisplayNames("en", { type: "language", fallback: "none" });
  return /^[a-z]{2,3}$/i.test(code) ? english.of(code)?.toLowerCase() : undefined;
}

/** In English and in itself, for a language that the catalogue lacks. */
function namesOf(tag: string): (string | undefined)[] {
  const [code] = tag.split(/[_-]/);
  if (catalogueEntry(code) || !englishName(code)) return [];
  const own = new Intl.DisplayNames([code, "en"], { type: "language" }).of(code);
  return [englishName(code), own?.toLowerCase()];
}

function tagOfName(name: string): string | undefined {
  tagsByName ??= listNames();
  return tagsByName.get(name);
}

function listNames(): Map<string, string> {
  const tags = new Map<string, string>();
  const add = (name: string | undefined, tag: string) => name && tags.set(name.toLowerCase(), tag);
  for (const code of LETTERS.flatMap((first) => LETTERS.map((second) => first + second))) {
    const name = englishName(code);
    // Withdrawn codes, such as iw for Hebrew, have names too.
    if (name && Intl.getCanonicalLocales(code)[0] === code) add(name, code);
  }
  for (const locale of NAMING_LOCALES) {
    const names = new Intl.DisplayNames(locale, { type: "language", fallback: "none" });
    for (const { tag } of catalogue) add(names.of(tag), tag);
  }
  for (const { tag, name, nativeName } of catalogue) {
    add(name, tag);
    add(nativeName, tag);
  }
  return tags;
}
