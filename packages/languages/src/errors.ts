import { describeLanguage, languageName } from "./tags.js";

type ErrorCode =
  | "CLSTS_INVALID_OPTION"
  | "CLSTS_UNKNOWN_LANGUAGE"
  | "CLSTS_UNREADABLE_FILE"
  | "CLSTS_UNSUPPORTED_LANGUAGE";

export function inputError(code: ErrorCode, message: string, cause?: unknown): Error {
  return Object.assign(new Error(message, cause === undefined ? {} : { cause }), { code });
}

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
