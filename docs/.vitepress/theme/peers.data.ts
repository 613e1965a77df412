// The home page's chart is drawn from the tables of the manual, so the two cannot disagree.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { defineLoader } from "vitepress";
import { root } from "../repository.js";

export interface Point {
  name: string;
  /** MiB or seconds. */
  cost: number;
  /** P@1. */
  accuracy: number;
}

export declare const data: { bySize: Point[]; byTime: Point[] };

/** Each system's name in the chart, and how its row of the summary starts. Margin is SBERT at its best. */
const SYSTEMS = {
  clsts: "**clsts**",
  SBERT: "SBERT+margin",
  LaBSE: "LaBSE",
  "Static embeddings": "static-similarity",
};

/** The rows of the table between a page's two marks, by heading. */
function readTable(page: string, mark: string): Record<string, string>[] {
  const [, table] = readFileSync(join(root, "docs", page), "utf8").split(
    new RegExp(`<!-- /?${mark} -->`),
  );
  const [headings, , ...rows] = table
    .trim()
    .split("\n")
    .map((line) => line.split("|").map((cell) => cell.trim()));
  return rows.map((row) => Object.fromEntries(headings.map((name, at) => [name, row[at]])));
}

function pointOf(name: string, figures: (string | undefined)[]): Point | undefined {
  const [cost, accuracy] = figures.map((figure) => Number(figure?.replaceAll(",", "")));
  return cost > 0 && accuracy > 0 ? { name, cost, accuracy } : undefined;
}

function lacking(page: string, name: string): never {
  throw new Error(`The home page's chart finds no figures for ${name} in docs/${page}.`);
}

function bySize(): Point[] {
  const rows = readTable("results.md", "summary");
  return Object.entries(SYSTEMS).map(([name, start]) => {
    const [point] = rows
      .filter(({ System }) => System.startsWith(start))
      .flatMap((row) => pointOf(name, [row.MiB, row["Tatoeba P@1"]]) ?? []);
    return point ?? lacking("results.md", name);
  });
}

function byTime(): Point[] {
  const rows = readTable("speed.md", "ratios").filter(({ Race }) => Race === "search");
  const cells = [["clsts", rows[0]?.clsts], ...rows.map((row) => [row.Against, row.Peer])];
  return cells.map(([name, cell = ""]) => {
    const [, seconds, accuracy] = /^(\S+) s \((\S+)\)$/.exec(cell) ?? [];
    return pointOf(name, [seconds, accuracy]) ?? lacking("speed.md", name);
  });
}

export default defineLoader({
  watch: ["../../results.md", "../../speed.md"],
  load: () => ({ bySize: bySize(), byTime: byTime() }),
});
