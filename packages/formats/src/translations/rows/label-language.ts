import { namesOfLanguage } from "../../language-names.js";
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
  if (TAG.test(text))
    return !/^id/i.test(text) && namesOfLanguage(text).length > 0 ? text : undefined;
  const [, name = text, aside] = BRACKETED.exec(text) ?? [];
  const language =
    wanted.find((tag) => !tag.includes("-") && namesOfLanguage(tag).includes(name.toLowerCase())) ??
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
      .flatMap((code) => namesOfLanguage(code).map((name) => [name, code] as const)),
  );
  return tagsByName.get(name.toLowerCase());
}
