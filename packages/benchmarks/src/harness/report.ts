import { markdownTable } from "../markdown/tables.js";
import type { Column } from "./benchmark.js";
import type { Entry } from "./race.js";

export const threeDigits = new Intl.NumberFormat("en", {
  minimumSignificantDigits: 3,
  maximumSignificantDigits: 3,
}).format;

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function withSpread(values: number[]): string {
  if (values.length === 1) return threeDigits(values[0]);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return `${threeDigits(median(values))} (${threeDigits(least)}–${threeDigits(most)})`;
}

/** One verdict if the rounds agree, and each of them if not. */
function verdicts(column: Column, { name, runs }: Entry, reference: Entry): string {
  const cells = runs.map(({ output }, round) =>
    column.of(output, reference.runs[round].output, name),
  );
  return [...new Set(cells)].join(", ");
}

/** A Markdown table of medians and ranges. Each ratio is taken within one round. */
export function report(entries: Entry[], columns: Column[]): string {
  const [reference] = entries;
  const header = [
    "Contender",
    "Seconds",
    `Time ÷ ${reference.name}`,
    "Peak MB",
    ...columns.map(({ name }) => name),
  ];
  const rows = entries.map(({ name, runs }) => [
    name,
    withSpread(runs.map(({ seconds }) => seconds)),
    withSpread(runs.map(({ seconds }, round) => seconds / reference.runs[round].seconds)),
    (Math.max(...runs.map(({ peakBytes }) => peakBytes)) / 1e6).toFixed(0),
    ...columns.map((column) => verdicts(column, { name, runs }, reference)),
  ]);
  return markdownTable(header, rows, header.length);
}
