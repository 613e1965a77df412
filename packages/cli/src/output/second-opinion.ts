import type { SecondOpinion } from "@clsts/scorers";
import { decimal } from "./figures.js";
import type { Layout } from "./print.js";

/** The layout with a last column for the figure of a chosen scorer that decided nothing. */
export function withSecondOpinion<Item extends { secondOpinion?: SecondOpinion }>(
  layout: Layout<Item>,
): Layout<Item> {
  return {
    ...layout,
    columns: [...layout.columns, "second_opinion"],
    rows: (item) => layout.rows(item).map((row) => [...row, item.secondOpinion?.score]),
  };
}

/** Its line in the text format, if there is one. */
export function describeOpinion(opinion?: SecondOpinion): string[] {
  return opinion ? [`  second opinion of ${opinion.scorer}: ${decimal(opinion.score)}`] : [];
}
