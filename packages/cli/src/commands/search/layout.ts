import { isBlank } from "../../input/texts.js";
import { decimal } from "../../output/figures.js";
import type { Layout } from "../../output/print.js";
import type { Answer } from "../../scoring/search-files.js";

export const layout: Layout<Answer> = {
  text(answer) {
    if (isBlank(answer)) return [];
    const found = answer.matches.map(({ line, id, text, score, margin }) => {
      const lead = margin === undefined ? "" : `  margin ${decimal(margin).padStart(6)}`;
      const place = id === undefined ? line : `${line} [${id}]`;
      return `  score ${decimal(score).padStart(6)}${lead}  ${place}: ${text}`;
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
      match.text,
    ]),
  record: ({ line, matches, coverage }) => ({
    line,
    matches: matches.map(({ line, id, score, margin }) => ({ line, id, score, margin })),
    coverage,
  }),
};

export const layoutWithIds: Layout<Answer> = {
  ...layout,
  columns: [...layout.columns, "id"],
  rows: (answer) => layout.rows(answer).map((row, rank) => [...row, answer.matches[rank].id]),
};
