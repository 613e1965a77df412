import { alignColumns, decimal } from "../../output/figures.js";
import type { Layout } from "../../output/print.js";
import { spanFinder } from "../../output/spans.js";
import type { LinkedPair } from "./link-pairs.js";

export const wordsLayout: Layout<LinkedPair> = {
  text: describe,
  columns: ["line", "source_index", "target_index", "source", "target", "similarity"],
  rows: ({ line, links, texts: [from, to] }) =>
    links.map(({ source, target, similarity }) => {
      const words = [from.tokens[source].text, to.tokens[target].text];
      return [line, source, target, ...words, similarity];
    }),
  record(pair) {
    const [inSource, inTarget] = [pair.source, pair.target].map(spanFinder);
    const links = pair.links.map(({ source, target, similarity }) => ({
      source: { index: source, ...inSource(pair.texts[0].tokens[source]) },
      target: { index: target, ...inTarget(pair.texts[1].tokens[target]) },
      similarity,
    }));
    return { line: pair.line, source: pair.source, target: pair.target, score: pair.score, links };
  },
};

/** With the score that a chosen scorer gave each pair. */
export const scoredWordsLayout: Layout<LinkedPair> = {
  ...wordsLayout,
  text(pair) {
    const [heading, ...rest] = describe(pair);
    return [`${heading}  |  score ${decimal(pair.score ?? null)}`, ...rest];
  },
  columns: [...wordsLayout.columns, "score"],
  rows: (pair) => wordsLayout.rows(pair).map((row) => [...row, pair.score]),
};

/** Its text is the Pharaoh format, which has no line numbers and so keeps blank rows. */
export const pharaohLayout: Layout<LinkedPair> = {
  ...wordsLayout,
  text: ({ blanksBefore, links }) => [
    ...Array.from({ length: blanksBefore }, () => ""),
    links.map(({ source, target }) => `${source}-${target}`).join(" "),
  ],
};

/** The pair, then each source token beside its partners. */
function describe({ line, source, target, links, texts: [from, to] }: LinkedPair) {
  const partners = from.tokens.map((): string[] => []);
  for (const link of links) partners[link.source].push(to.tokens[link.target].text);
  const rows = from.tokens.map(({ text }, index) => [text, partners[index].join(" ")]);
  const table = links.length > 0 ? alignColumns(rows) : ["no links"];
  return [
    `${String(line).padStart(5)}  ${source}  |  ${target}`,
    ...table.map((row) => `       ${row}`),
    "",
  ];
}
