import { type Axis, scaleOf } from "./axis.js";
import { element, textElement } from "./svg.js";

/** From data to pixels. */
export type Place = (x: number, y: number) => { x: number; y: number };

export interface PlotOptions {
  title?: string;
}

interface Chart {
  title: string;
  subtitle?: string;
  x: Axis;
  y: Axis;
  /** The names of the series, in the order of `strokeOf`. */
  legend?: readonly string[];
  marks(place: Place): string[];
}

const WIDTH = 640;
const AREA = { left: 72, right: 612, top: 64, bottom: 404 };
const LEGEND_TOP = AREA.bottom + 68;
const LEGEND_ROW = 20;

/** Okabe and Ito's colours, which colour-blind readers can tell apart. */
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"];
const DASHES = ["none", "8 3", "2 3"];

/** Dashes keep series apart in grey print, and when the colours run out. */
export function strokeOf(series: number) {
  return {
    stroke: COLOURS[series % COLOURS.length],
    "stroke-dasharray": DASHES[series % DASHES.length],
    "stroke-width": 2,
  };
}

/** A whole SVG document, with no script, style sheet or outside reference. */
export function drawChart({ title, subtitle, x, y, legend = [], marks }: Chart): string {
  const across = scaleOf(x, AREA.left, AREA.right);
  const up = scaleOf(y, AREA.bottom, AREA.top);
  const height = LEGEND_TOP - 8 + LEGEND_ROW * legend.length;
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    width: WIDTH,
    height,
    viewBox: `0 0 ${WIDTH} ${height}`,
    role: "img",
    "font-family": "sans-serif",
    "font-size": 13,
    fill: "#222",
  };
  const document = element("svg", root, [
    textElement("title", title),
    element("rect", { width: WIDTH, height, fill: "#fff" }),
    textElement("text", shortened(title, 56), {
      x: AREA.left,
      y: 28,
      "font-size": 16,
      "font-weight": "bold",
    }),
    ...(subtitle ? [textElement("text", subtitle, { x: AREA.left, y: 48, fill: "#555" })] : []),
    ...horizontalAxis(x, across),
    ...verticalAxis(y, up),
    ...marks((first, second) => ({ x: across(first), y: up(second) })),
    ...legend.flatMap(legendRow),
  ]);
  return `${document}\n`;
}

function horizontalAxis({ label, ticks }: Axis, scale: (value: number) => number): string[] {
  const centred = (text: string, x: number, y: number) =>
    textElement("text", text, { x, y, "text-anchor": "middle" });
  return [
    ...ticks
      .map(scale)
      .map((x) => element("line", { x1: x, x2: x, y1: AREA.top, y2: AREA.bottom, stroke: "#ddd" })),
    ...ticks.map((tick) => centred(String(tick), scale(tick), AREA.bottom + 20)),
    centred(label, (AREA.left + AREA.right) / 2, AREA.bottom + 42),
  ];
}

function verticalAxis({ label, ticks }: Axis, scale: (value: number) => number): string[] {
  const transform = `translate(20 ${(AREA.top + AREA.bottom) / 2}) rotate(-90)`;
  return [
    ...ticks
      .map(scale)
      .map((y) => element("line", { x1: AREA.left, x2: AREA.right, y1: y, y2: y, stroke: "#ddd" })),
    ...ticks.map((tick) =>
      textElement("text", String(tick), {
        x: AREA.left - 8,
        y: scale(tick) + 4,
        "text-anchor": "end",
      }),
    ),
    textElement("text", label, { transform, "text-anchor": "middle" }),
  ];
}

function legendRow(name: string, series: number): string[] {
  const y = LEGEND_TOP + LEGEND_ROW * series;
  return [
    element("line", {
      x1: AREA.left,
      x2: AREA.left + 30,
      y1: y - 4,
      y2: y - 4,
      ...strokeOf(series),
    }),
    textElement("text", name, { x: AREA.left + 38, y }),
  ];
}

/** SVG does not wrap text. */
function shortened(text: string, length: number): string {
  const characters = [...text];
  return characters.length > length ? `${characters.slice(0, length - 1).join("")}…` : text;
}
