import { averagePrecision, type PrecisionRecall } from "../detection.js";
import { axisOver } from "./axis.js";
import { drawChart, type PlotOptions, strokeOf } from "./chart.js";
import { element, rounded } from "./svg.js";

export interface Curve<Point> {
  name: string;
  points: readonly Point[];
}

/** A figure reached with `size` training items, and its interval if it has one. */
interface LearningPoint {
  size: number;
  estimate: number;
  low?: number;
  high?: number;
}

/** Curves from `precisionRecallCurve` as SVG, in steps whose area is the average precision. */
export function precisionRecallPlot(
  curves: readonly Curve<PrecisionRecall>[],
  { title = "Precision and recall" }: PlotOptions = {},
): string {
  const all = curves.flatMap(({ points }) => points);
  return drawChart({
    title,
    x: axisOver([0, 1, ...all.map(({ recall }) => recall)], "Recall"),
    y: axisOver([0, 1, ...all.map(({ precision }) => precision)], "Precision"),
    legend: curves.map(
      ({ name, points }) => `${name} (average precision ${averagePrecision(points).toFixed(3)})`,
    ),
    marks: (place) =>
      curves.map(({ points }, series) => {
        const corners = points.flatMap(({ precision, recall }, index) => [
          place(index > 0 ? points[index - 1].recall : 0, precision),
          place(recall, precision),
        ]);
        return polyline(corners, series);
      }),
  });
}

/** Figures against the amount of training data, as SVG. Intervals are drawn as bars. */
export function learningCurvePlot(
  curves: readonly Curve<LearningPoint>[],
  labels: PlotOptions & { xLabel?: string; yLabel?: string } = {},
): string {
  const { title = "Learning curve", xLabel = "Training pairs", yLabel = "Score" } = labels;
  const all = curves.flatMap(({ points }) => points);
  const figures = all.flatMap(({ estimate, low = estimate, high = estimate }) => [
    estimate,
    low,
    high,
  ]);
  return drawChart({
    title,
    x: axisOver(
      all.map(({ size }) => size),
      xLabel,
    ),
    y: axisOver(figures, yLabel),
    legend: curves.map(({ name }) => name),
    marks: (place) =>
      curves.flatMap(({ points }, series) => {
        const { stroke } = strokeOf(series);
        const ordered = points.toSorted((a, b) => a.size - b.size);
        const dots = ordered.flatMap(({ size, estimate, low = estimate, high = estimate }) => {
          const { x, y } = place(size, estimate);
          const bar = { x1: x, x2: x, y1: place(size, low).y, y2: place(size, high).y, stroke };
          return [element("line", bar), element("circle", { cx: x, cy: y, r: 3.5, fill: stroke })];
        });
        return [
          polyline(
            ordered.map(({ size, estimate }) => place(size, estimate)),
            series,
          ),
          ...dots,
        ];
      }),
  });
}

/** Corners that round to the one before are left out, so a long curve stays a small file. */
function polyline(corners: readonly { x: number; y: number }[], series: number): string {
  const points = corners
    .map(({ x, y }) => `${rounded(x)},${rounded(y)}`)
    .filter((point, index, all) => point !== all[index - 1]);
  return element("polyline", { points: points.join(" "), fill: "none", ...strokeOf(series) });
}
