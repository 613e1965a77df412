import { splice } from "../markdown/splice.js";
import { markdownTable, NOT_MEASURED } from "../markdown/tables.js";
import type { Row } from "./compare.js";

/** The benchmarks of docs/speed.md, in its order. They run when none is named. */
export const SUITE = [
  ...["search", "japanese", "chromium", "pairs", "index", "open"],
  ...["optimal", "transport", "threads", "start-up", "memory"],
];

const LABELS = ["Race", "Against"];

export function tableOfRatios(rows: Row[]): string {
  const header = [...new Set([...LABELS, "Peer", "clsts", ...rows.flatMap(Object.keys)])];
  const cells = rows.map((row) => header.map((heading) => row[heading] ?? NOT_MEASURED));
  return markdownTable(header, cells, LABELS.length);
}

function rowsOn(page: string): Row[] {
  const table = /<!-- ratios -->(.*)<!-- \/ratios -->/s.exec(page)?.[1] ?? "";
  const lines = table.trim().split("\n");
  const [header, , ...rows] = lines.map((line) => line.slice(2, -2).split(" | "));
  return rows.map((cells) =>
    Object.fromEntries(
      cells.flatMap((cell, at) => (cell === NOT_MEASURED ? [] : [[header[at], cell]])),
    ),
  );
}

/** Replaces the rows of the races that `fresh` has, and leaves the others. */
export function updatePage(page: string, fresh: Row[], machine: string): string {
  const kept = rowsOn(page).filter((row) => !fresh.some(({ Race }) => Race === row.Race));
  const rows = SUITE.flatMap((race) => [...kept, ...fresh].filter(({ Race }) => Race === race));
  return splice(page, { ratios: tableOfRatios(rows), machine });
}
