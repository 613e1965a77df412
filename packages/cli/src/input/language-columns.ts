import { namesOfLanguage } from "@clsts/formats/internal";
import { fold } from "@clsts/text";
import { catalogueEntry, primaryLanguage } from "@clsts/text/internal";

/** The headings that name two languages, by tag or by name, if both are there. */
export function headingsOfLanguages(
  header: readonly string[],
  tags: readonly [source: string, target: string],
): readonly [string, string] | undefined {
  const [source, target] = tags.map((tag) => {
    const language = primaryLanguage(tag);
    const aliases = catalogueEntry(language)?.aliases ?? [];
    const labels = [tag, language, ...aliases, ...namesOfLanguage(language)].map(fold);
    return header.find((name) => labels.includes(fold(name)));
  });
  return source && target && source !== target ? [source, target] : undefined;
}
