import { describe, expect, it } from "vitest";
import {
  averagePrecision,
  precisionRecallCurve,
  precisionRecallPlot,
  scatterPlot,
} from "../src/index.js";

const numbers = (svg: string, name: string) =>
  [...svg.matchAll(new RegExp(` ${name}="(.*?)"`, "g"))].map(([, value]) => Number(value));
const corners = (svg: string) =>
  (/points="(.*?)"/.exec(svg)?.[1] ?? "").split(" ").map((point) => point.split(",").map(Number));

describe("plots", () => {
  it("place a point for each scored pair, in proportion, and count the others", () => {
    const svg = scatterPlot([0, 1, null, 4].map((score, gold) => ({ score, gold })));
    const [x, y] = [numbers(svg, "cx"), numbers(svg, "cy")];
    expect((x[1] - x[0]) / (x[2] - x[0])).toBeCloseTo(1 / 3);
    expect((y[1] - y[0]) / (y[2] - y[0])).toBeCloseTo(1 / 4);
    expect(y[2]).toBeLessThan(y[0]);
    expect(svg).toContain("3 of 4 pairs scored");
  });

  it("draw precision and recall as steps whose area is the average precision", () => {
    const points = precisionRecallCurve([5, 4, 3, 3, 1], [true, false, true, false, true]);
    const svg = precisionRecallPlot([{ name: "ours", points }]);
    const steps = corners(svg);
    const [floor, [left, top], [right]] = [
      Math.max(...numbers(svg, "y2").slice(0, 6)),
      steps[0],
      steps[steps.length - 1],
    ];
    const area = steps
      .slice(1)
      .reduce((sum, [x, y], index) => sum + (x - steps[index][0]) * (floor - y), 0);
    expect(area / (right - left) / (floor - top)).toBeCloseTo(averagePrecision(points), 3);
  });

  it("escape every text that a user gives", () => {
    const text = '<b a="1">&\u0000\ud800';
    const labels = { title: text };
    for (const svg of [
      scatterPlot(
        [0, 1].map((gold) => ({ gold, score: gold, label: text })),
        labels,
      ),
      precisionRecallPlot([{ name: text, points: [] }], labels),
    ]) {
      expect(svg).toContain("&lt;b a=&quot;1&quot;&gt;&amp;\ufffd\ufffd<");
      expect(svg).not.toContain("<b");
    }
  });

  it("refuse NaN", () => {
    const points = [{ threshold: 1, precision: Number.NaN, recall: 1 }];
    expect(() => precisionRecallPlot([{ name: "", points }])).toThrow("NaN to show");
  });
});
