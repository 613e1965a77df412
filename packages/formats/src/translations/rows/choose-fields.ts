import { inputError } from "../../errors.js";
import { quoteExcerpt } from "../../escape.js";
import { choosePair, distinctTags, type Languages } from "../languages.js";
import { languageOfLabel } from "./label-language.js";

const SOURCE = /^(source|src|original|msgid)([ _-]?text)?$/i;
const TARGET = /^(target|tgt|trg|translation|msgstr)([ _-]?text)?$/i;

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
  const tags = labels.map((label) => languageOfLabel(label, given));
  const languages = distinctTags(tags.filter((tag) => tag !== undefined));
  if (languages.length < 2) return undefined;
  const { from, to } = choosePair(name, languages, wanted);
  function labelOf(tag: string): string {
    const matches = labels.filter((_, at) => tags[at] === tag);
    if (matches.length === 1) return matches[0];
    const message = `${name} has more than one column in ${tag}: ${matches.map((label) => quoteExcerpt(label)).join(", ")}. Choose with --columns.`;
    throw inputError("CLSTS_LANGUAGE_CHOICE", message);
  }
  return { from, to, source: labelOf(from), target: labelOf(to) };
}
