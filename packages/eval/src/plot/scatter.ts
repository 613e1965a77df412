import { evaluateSimilarity } from "../similarity.js";
import { axisOver } from "./axis.js";
import { drawChart, type PlotOptions, strokeOf } from "./chart.js";
import { element, textElement } from "./svg.js";

export interface ScatterPoint {
  score: number | null;
  gold: number;
  /** Shown when the pointer rests on the point. */
  label?: string;
}

/**
 * Scores against gold scores, as SVG. The subtitle has the correlations and the coverage.
 *
 * @throws As {@link evaluateSimilarity} does.
 */
export function scatterPlot(
  points: readonly ScatterPoint[],
  { title = "Scores against gold scores" }: PlotOptions = {},
): string {
  const { pearson, spearman, scored, pairs } = evaluateSimilarity(
    points.map(({ score }) => score),
    points.map(({ gold }) => gold),
  );
  const shown = points.flatMap(({ score, ...rest }) =>
    score === null ? [] : [{ score, ...rest }],
  );
  // Fainter points let the dense parts of a large set show.
  const style = { fill: strokeOf(0).stroke, "fill-opacity": scored > 1000 ? 0.2 : 0.5 };
  return drawChart({
    title,
    subtitle: `Pearson ${pearson.toFixed(3)}, Spearman ${spearman.toFixed(3)}, ${scored} of ${pairs} pairs scored`,
    x: axisOver(
      shown.map(({ gold }) => gold),
      "Gold score",
    ),
    y: axisOver(
      shown.map(({ score }) => score),
      "Score",
    ),
    marks(place) {
      const circles = shown.map(({ gold, score, label }) => {
        const { x, y } = place(gold, score);
        return element(
          "circle",
          { cx: x, cy: y, r: 3 },
          label ? [textElement("title", label)] : [],
        );
      });
      return [element("g", style, circles)];
    },
  });
}
