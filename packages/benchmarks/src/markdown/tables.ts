import type { ResultCell } from "@clsts/eval";

export const NOT_MEASURED = "–";

/** The first `labels` columns are aligned left, and the figures after them right. */
export function markdownTable(header: string[], rows: string[][], labels = 1): string {
  const rule = header.map((_, column) => (column < labels ? "---" : "--:"));
  return [header, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** A cell to one decimal, without its interval. */
export function figure(cell: ResultCell | undefined): string {
  if (cell === null || cell === undefined) return NOT_MEASURED;
  if (typeof cell === "string") return cell;
  return (typeof cell === "number" ? cell : cell.estimate).toFixed(1).replace("-", "−");
}

export function whole(count: number): string {
  return Math.round(count).toLocaleString("en");
}
