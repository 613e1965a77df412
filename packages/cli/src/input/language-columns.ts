import { fold } from "@clsts/text";
import { primaryLanguage } from "@clsts/text/internal";

/** The headings that name two languages, by tag or by name, if both are there. */
export function headingsOfLanguages(
  header: readonly string[],
  tags: readonly [source: string, target: string],
): readonly [string, string] | undefined {
  const [source, target] = tags.map((tag) => {
    const labels = labelsOf(tag).map(fold);
    return header.find((name) => labels.includes(fold(name)));
  });
  return source && target && source !== target ? [source, target] : undefined;
}

/** A tag, its language's code, and that language's name in English and in itself. */
function labelsOf(tag: string): string[] {
  const code = primaryLanguage(tag);
  if (!/^[a-z]{2,3}$/.test(code)) return [tag];
  const nameIn = (locale: string) =>
    new Intl.DisplayNames(locale, { type: "language" }).of(code) ?? code;
  return [tag, code, nameIn("en"), nameIn(code)];
}
