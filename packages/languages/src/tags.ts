import { catalogueEntry, primaryLanguage } from "@clsts/text/internal";

/** The English name of a tag's language, if it is the tag of one. */
export function languageName(tag: string): string | undefined {
  const code = primaryLanguage(tag);
  if (!/^[a-z]{2,3}$/.test(code)) return undefined;
  return (
    catalogueEntry(code)?.name ??
    new Intl.DisplayNames("en", { type: "language", fallback: "none" }).of(code)
  );
}

/** A language as messages name it: "Spanish (es)". */
export function describeLanguage(tag: string): string {
  const name = languageName(tag);
  return name ? `${name} (${tag})` : tag;
}
