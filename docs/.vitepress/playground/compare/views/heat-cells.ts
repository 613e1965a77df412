import type { Analysis } from "../analysis.js";
import { decimal, percent } from "../wording.js";
import { relativeWeight } from "./link-curves.js";

/** How each cell of the heat map looks, row by row. */
export function heatCells({ similarities, links }: Analysis) {
  const byEnds = new Map(links.map((link) => [link.ends.join(), link]));
  return similarities.map((values, row) =>
    values.map((value, column) => {
      const link = byEnds.get([row, column].join());
      const heat = Math.max(0, value) ** 1.5;
      const outline = link ? 0.2 + 0.8 * relativeWeight(link, links) : 0;
      return {
        text: decimal(value),
        linked: link !== undefined,
        style: { "--heat": percent(heat), "--outline": percent(outline) },
      };
    }),
  );
}
