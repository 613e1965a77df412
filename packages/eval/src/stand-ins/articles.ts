import { assertSameLength } from "../assertions.js";

/** An article in two languages. Sentence N of one side translates sentence N of the other. */
export interface ParallelArticle {
  readonly name: string;
  readonly source: readonly string[];
  readonly target: readonly string[];
}

/** Groups parallel lines into articles. `names` gives each line's article. */
export function groupArticles(
  source: readonly string[],
  target: readonly string[],
  names: readonly string[],
): ParallelArticle[] {
  assertSameLength({
    "source lines": source.length,
    "target lines": target.length,
    "article names": names.length,
  });
  const articles = new Map<string, { name: string; source: string[]; target: string[] }>();
  for (const [line, name] of names.entries()) {
    const pair = [source[line].trim(), target[line].trim()];
    if (pair.includes("")) continue;
    const article = articles.get(name) ?? { name, source: [], target: [] };
    article.source.push(pair[0]);
    article.target.push(pair[1]);
    articles.set(name, article);
  }
  return [...articles.values()];
}
