import { choosePair, distinctTags, type Languages, matchingTags } from "./languages.js";

const SOURCE = /^(source|src|original|msgid)([ _-]?text)?$/i;
const TARGET = /^(target|tgt|trg|translation|msgstr)([ _-]?text)?$/i;
const TAG = /^[a-z]{2}([_-][a-z\d]{2,4}){0,2}$/i;

/** Two of a record's names for its fields, and their languages. */
export interface Fields extends Languages {
  source: string;
  target: string;
}

/** The columns or keys that hold the texts, if their names tell: by language, or by role. */
export function chooseFields(
  name: string,
  labels: string[],
  wanted: Languages,
): Fields | undefined {
  const source = labels.find((label) => SOURCE.test(label));
  const target = labels.find((label) => TARGET.test(label));
  if (source && target) return { ...wanted, source, target };

  const given = [wanted.from, wanted.to].filter((tag) => tag !== undefined);
  const tagOf = (label: string) => {
    const named = given.find((tag) => namesOf(tag).includes(label.toLowerCase()));
    // A column "id" is Indonesian only when that is asked for.
    const isTag = TAG.test(label) && !/^id/i.test(label) && namesOf(label).length > 0;
    const isWanted = given.some((tag) => matchingTags(tag, [label]).length > 0);
    return named ?? (isTag || isWanted ? label : undefined);
  };
  const tags = labels.map(tagOf);
  const languages = distinctTags(tags.filter((tag) => tag !== undefined));
  if (languages.length < 2) return undefined;
  const { from, to } = choosePair(name, languages, wanted);
  return { from, to, source: labels[tags.indexOf(from)], target: labels[tags.indexOf(to)] };
}

/** A language's name in English and in itself, in lower case. None if there is no such language. */
function namesOf(tag: string): string[] {
  const [code] = tag.split(/[_-]/);
  if (!/^[a-z]{2,3}$/i.test(code)) return [];
  return ["en", code].flatMap((locale) => {
    const names = new Intl.DisplayNames(locale, { type: "language", fallback: "none" });
    return names.of(code)?.toLowerCase() ?? [];
  });
}
