import { catalogue } from "@clsts/text";

/** Every language, in order of name. */
export const LANGUAGES = catalogue.toSorted((a, b) => a.name.localeCompare(b.name, "en"));

export function findLanguage(tag: string | null | undefined) {
  return LANGUAGES.find((language) => language.tag === tag?.split(/[-_]/)[0]);
}

export function nameOf(tag: string): string {
  return findLanguage(tag)?.name ?? (tag === "und" ? "Unknown" : tag);
}

/** `dir="auto"` alone would turn round an Arabic sentence that starts with a Latin name. */
export function textAttributes(tag: string | null | undefined) {
  return { lang: tag ?? "", dir: findLanguage(tag)?.direction === "rtl" ? "rtl" : "auto" };
}
