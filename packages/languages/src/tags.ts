import { catalogue, catalogueEntry, primaryLanguage } from "@clsts/text/internal";

/** The English name of a tag's language, if it is the tag of one. */
export function languageName(tag: string): string | undefined {
  const code = primaryLanguage(tag);
  if (!/^[a-z]{2,3}$/.test(code)) return undefined;
  return (
    catalogueEntry(code)?.name ??
    new Intl.DisplayNames("en", { type: "language", fallback: "none" }).of(code)
  );
}

/** The tag that was likely meant by a language's name, or by a country's code such as `jp`. */
export function intendedTag(text: string): string | undefined {
  const spelling = text.trim().toLowerCase();
  const named = catalogue.find(({ name }) => name.toLowerCase() === spelling);
  if (named || !/^[a-z]{2}$/.test(spelling)) return named?.tag;
  const { language } = new Intl.Locale("und", { region: spelling }).maximize();
  // English is also the answer for a code that is no country's.
  return language === "en" ? undefined : primaryLanguage(language);
}

/** A language as messages name it: "Spanish (es)". */
export function describeLanguage(tag: string): string {
  const name = languageName(tag);
  return name ? `${name} (${tag})` : tag;
}
