import { matchingTags } from "../languages.js";

const TAG = /^[a-z]{2}([_-][a-z\d]{2,4}){0,2}$/i;
const BRACKETED = /^(.*?)\s*[([]\s*([^()[\]]+?)\s*[)\]]$/;
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

let tagsByName: Map<string, string> | undefined;

/** The language that heads a column, as in `de`, `German`, `Deutsch` or `German (de)`. */
export function languageOfLabel(label: string, wanted: string[]): string | undefined {
  const text = label.trim();
  if (wanted.some((tag) => matchingTags(tag, [text]).length > 0)) return text;
  // A column "id" is Indonesian only when that is asked for.
  if (TAG.test(text)) return !/^id/i.test(text) && namesOf(text).length > 0 ? text : undefined;
  const [, name = text, aside] = BRACKETED.exec(text) ?? [];
  const language =
    wanted.find((tag) => !tag.includes("-") && namesOf(tag).includes(name.toLowerCase())) ??
    tagOfName(name);
  if (aside === undefined) return language;
  if (language && /^[A-Z]{2}$/.test(aside) && aside.toLowerCase() !== language) {
    return `${language}-${aside}`;
  }
  return (TAG.test(aside) ? languageOfLabel(aside, wanted) : undefined) ?? language;
}

function tagOfName(name: string): string | undefined {
  tagsByName ??= new Map(
    LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
      // Withdrawn codes, such as iw for Hebrew, have names too.
      .filter((code) => Intl.getCanonicalLocales(code)[0] === code)
      .flatMap((code) => namesOf(code).map((name) => [name, code] as const)),
  );
  return tagsByName.get(name.toLowerCase());
}

let english: Intl.DisplayNames | undefined;

/** A language's name in English and in itself, in lower case. None if there is no such language. */
function namesOf(tag: string): string[] {
  const [code] = tag.split(/[_-]/);
  if (!/^[a-z]{2,3}$/i.test(code)) return [];
  english ??= new Intl.DisplayNames("en", { type: "language", fallback: "none" });
  const name = english.of(code);
  if (name === undefined) return [];
  const own = new Intl.DisplayNames([code, "en"], { type: "language" }).of(code) ?? name;
  return [name.toLowerCase(), own.toLowerCase()];
}
