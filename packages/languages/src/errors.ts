import { inputError } from "@clsts/errors";
import { describeLanguage, intendedTag, languageName } from "./tags.js";

export function noPackError(tag: string, languages: readonly string[]): Error {
  const problem = languageName(tag)
    ? `There is no pack for ${describeLanguage(tag)}.`
    : describeNonTag(tag, languages);
  return inputError("CLSTS_UNKNOWN_LANGUAGE", `${problem} ${languageChoices(languages)}`);
}

function describeNonTag(text: string, languages: readonly string[]): string {
  const problem = `"${text}" is not a language tag.`;
  const tag = intendedTag(text);
  return tag && languages.includes(tag) ? `${problem} ${languageName(tag)} is ${tag}.` : problem;
}

/** The sentence that tells a user which languages there are. */
export function languageChoices(languages: readonly string[]): string {
  return `Choose from ${languages.join(", ")}, or give a pack of your own.`;
}
