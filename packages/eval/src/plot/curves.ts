import { averagePrecision, type PrecisionRecall } from "../detection.js";
import { axisOver } from "./axis.js";
import { drawChart, type PlotOptions, strokeOf } from "./chart.js";
import { element, rounded } from "./svg.js";

export interface Curve<Point> {
  name: string;
  points: readonly Point[];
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

/** Corners that round to the one before are left out, so a long curve stays a small file. */
function polyline(corners: readonly { x: number; y: number }[], series: number): string {
  const points = corners
    .map(({ x, y }) => `${rounded(x)},${rounded(y)}`)
    .filter((point, index, all) => point !== all[index - 1]);
  return element("polyline", { points: points.join(" "), fill: "none", ...strokeOf(series) });
}
