import { inputError } from "@clsts/errors";
import { describeLanguage, languageName } from "./tags.js";

export function noPackError(tag: string, languages: readonly string[]): Error {
  const problem = languageName(tag)
    ? `There is no pack for ${describeLanguage(tag)}.`
    : `"${tag}" is not a language tag.`;
  return inputError("CLSTS_UNKNOWN_LANGUAGE", `${problem} ${languageChoices(languages)}`);
}

/** The sentence that tells a user which languages there are. */
export function languageChoices(languages: readonly string[]): string {
  return `Choose from ${languages.join(", ")}, or give a pack of your own.`;
}
