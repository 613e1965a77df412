import type { Entry } from "./race.js";

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function withSpread(values: number[]): string {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return `${median(values).toFixed(2)} (${least.toFixed(2)}–${most.toFixed(2)})`;
}

/** A Markdown table of medians and ranges. Each ratio is taken within one round. */
export function report(entries: Entry[], qualityName: string): string {
  const [reference] = entries;
  const header = ["Contender", "Seconds", `Time ÷ ${reference.name}`, "Peak MB", qualityName];
  const rows = entries.map(({ name, runs }) => [
    name,
    withSpread(runs.map(({ seconds }) => seconds)),
    withSpread(runs.map(({ seconds }, round) => seconds / reference.runs[round].seconds)),
    (Math.max(...runs.map(({ peakBytes }) => peakBytes)) / 1e6).toFixed(0),
    (100 * median(runs.map(({ quality }) => quality))).toFixed(1),
  ]);
  const lines = [header, header.map(() => "---"), ...rows];
  return lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
