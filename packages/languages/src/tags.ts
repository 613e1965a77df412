import { primaryLanguage } from "@clsts/text/internal";

/** The English name of a language, if the code is that of one. */
export function languageName(code: string): string | undefined {
  if (!/^[a-z]{2,3}$/.test(code)) return undefined;
  return new Intl.DisplayNames("en", { type: "language", fallback: "none" }).of(code);
}

/** A language as messages name it: "Spanish (es)". */
export function describeLanguage(tag: string): string {
  const name = languageName(primaryLanguage(tag));
  return name ? `${name} (${tag})` : tag;
}
