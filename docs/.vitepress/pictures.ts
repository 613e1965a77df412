// Usage: npx tsx docs/.vitepress/pictures.ts
// Draws the pictures from what the default scorer gives. Run it when the packs change.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { compare, createEncoder, weighted } from "@clsts/scorers";
import { readPack } from "@clsts/vectors/node";
import { root } from "./repository.js";

/** Narrow enough for a phone. Each picture has its own ground, so it is legible on any page. */
const WIDTH = 380;
const STYLE = `svg{--ground:#f6f6f7;--ink:#222;--accent:#3451b2}
@media(prefers-color-scheme:dark){svg{--ground:#202127;--ink:#eee;--accent:#a8b1ff}}
text{font:14px sans-serif;fill:var(--ink);text-anchor:middle;dominant-baseline:central}
rect{fill:var(--accent)}path{stroke:var(--accent);stroke-linecap:round}
.ground,.inverse{fill:var(--ground)}.end{text-anchor:end}.start{text-anchor:start}`;

function draw(name: string, title: string, height: number, shapes: string[]): void {
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH * 1.25}" height="${height * 1.25}" role="img">`,
    `<title>${title}</title><style>${STYLE}</style>`,
    `<rect class="ground" width="${WIDTH}" height="${height}" rx="8"/>`,
    ...shapes,
    "</svg>\n",
  ];
  writeFileSync(join(root, `docs/pictures/${name}.svg`), svg.join("\n"));
}

function label(x: number, y: number, text: string, style = ""): string {
  return `<text x="${x}" y="${y}" class="${style}">${text}</text>`;
}

function box(x: number, y: number, width: number, height: number, opacity = 1): string {
  return `<rect x="${x}" y="${y}" width="${width.toFixed(1)}" height="${height}" rx="2" opacity="${opacity.toFixed(2)}"/>`;
}

async function encode(language: string, text: string) {
  const pack = await readPack(join(root, `packages/lang-${language}/${language}.pack`));
  return createEncoder(pack).encode([text])[0];
}

const [spanish, english] = ["El perro duerme en el sofá", "The dog is asleep on the couch"];
const [source, target] = [await encode("es", spanish), await encode("en", english)];
const [rows, columns] = [spanish.split(" "), english.split(" ")];
const matrix = weighted.similarities?.(source, target);
const { score, links } = compare(source, target, { explain: true });
if (!matrix || !links || score === null) throw new Error("The pair has no score.");

const total = source.words.reduce((sum, { weight }) => sum + weight, 0);
draw(
  "weights",
  "Each word's share of the sentence's weight",
  180,
  source.words.flatMap(({ weight }, row) => [
    label(66, 25 + row * 26, rows[row], "end"),
    box(76, 17 + row * 26, (weight / total) * 560, 16),
    label(
      Math.round(84 + (weight / total) * 560),
      25 + row * 26,
      (weight / total).toFixed(2),
      "start",
    ),
  ]),
);

draw("similarities", "The similarity of every pair of words", 246, [
  ...columns.map((word, column) => label(87 + column * 44, 20, word)),
  ...rows.map((word, row) => label(60, 52 + row * 33, word, "end")),
  ...Array.from(matrix.data).flatMap((value, cell) => {
    const x = 66 + (cell % matrix.columns) * 44;
    const y = 36 + Math.floor(cell / matrix.columns) * 33;
    return [
      box(x, y, 42, 31, Math.max(value, 0)),
      label(
        x + 21,
        y + 16,
        value.toFixed(2).replace("-0.00", "0.00"),
        value > 0.65 ? "inverse" : "",
      ),
    ];
  }),
]);

const level = (text: string, start: number) =>
  52 + (text.slice(0, start).split(" ").length - 1) * 28;
draw("links", "The links, and their sum", 276, [
  label(290, 22, "similarity × weight"),
  ...rows.map((word, row) => label(62, 52 + row * 28, word, "end")),
  ...columns.map((word, row) => label(160, 52 + row * 28, word, "start")),
  ...links.flatMap(({ source, target, similarity, weight }) => {
    const [from, to] = [level(spanish, source.start), level(english, target.start)];
    return [
      `<path d="M74 ${from}L148 ${to}" stroke-width="${(1 + weight * 16).toFixed(1)}"/>`,
      label(290, to, `${similarity.toFixed(3)} × ${weight.toFixed(3)}`),
    ];
  }),
  '<path d="M232 238H348"/>',
  label(290, 256, `sum ${score.toFixed(3)}`),
]);
