import type { IndexMatch } from "@clsts/search";
import { unwrap } from "@clsts/text/internal";
import { isBlank } from "../../input/texts.js";
import { decimal } from "../../output/figures.js";
import type { Layout } from "../../output/print.js";
import { spanFinder } from "../../output/spans.js";
import type { Answer } from "../../scoring/search-files.js";

export const layout: Layout<Answer> = {
  text(answer) {
    if (isBlank(answer)) return [];
    const found = answer.matches.flatMap((match) => {
      const { line, id, score, margin, links = [] } = match;
      const lead = margin === undefined ? "" : `  margin ${decimal(margin).padStart(6)}`;
      const place = id === undefined ? line : `${line} [${id}]`;
      const words = new Set(links.map(({ source, target }) => `${source.text} → ${target.text}`));
      const row = `  score ${decimal(score).padStart(6)}${lead}  ${place}: ${passageOf(match)}`;
      return words.size > 0 ? [row, `    ${[...words].join(", ")}`] : row;
    });
    return [`${answer.line}: ${answer.text}`, ...(found.length > 0 ? found : ["  no match"]), ""];
  },
  columns: ["line", "rank", "match_line", "score", "margin", "query", "match"],
  rows: ({ line, text, matches }) =>
    matches.map((match, index) => [
      line,
      index + 1,
      match.line,
      match.score,
      match.margin,
      text,
      passageOf(match),
    ]),
  record: ({ line, text, matches, coverage }) => ({
    line,
    matches: matches.map((match) => recordOf(match, text)),
    coverage,
  }),
};

export const layoutWithIds: Layout<Answer> = {
  ...layout,
  columns: [...layout.columns, "id"],
  rows: (answer) => layout.rows(answer).map((row, rank) => [...row, answer.matches[rank].id]),
};

/** What matched, on one line. */
function passageOf({ text, passage }: IndexMatch): string {
  const own = text.slice(passage.start, passage.end);
  return /[\r\n]/.test(own) ? unwrap(own.trim()) : own;
}

function recordOf(match: IndexMatch, query: string): object {
  const { line, id, score, margin, language, metadata, text, passage, links } = match;
  const record = { line, id, score, margin, language, metadata };
  const isPart = passage.end - passage.start < text.length;
  if (!isPart && !links) return record;
  const [inQuery, inText] = [spanFinder(query), spanFinder(text)];
  return {
    ...record,
    passage: isPart
      ? { ...passage, ...inText({ ...passage, text: text.slice(passage.start, passage.end) }) }
      : undefined,
    links: links?.map((link) => ({
      ...link,
      source: inQuery(link.source),
      target: inText(link.target),
    })),
  };
}
