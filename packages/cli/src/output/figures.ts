// Numbers and tables for the text format.

import { displayWidth } from "@clsts/text/internal";

export function decimal(value: number | null): string {
  const digits = value === null ? "none" : value.toFixed(3);
  return digits === "-0.000" ? "0.000" : digits;
}

/** With commas between thousands. */
export function integer(value: number): string {
  return value.toLocaleString("en");
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${integer(count)} ${count === 1 ? one : many}`;
}

/** Only all and nothing are shown as 100% and 0%. */
export function percent(share: number): string {
  const whole = Math.round(100 * share);
  return `${share > 0 && share < 1 ? Math.min(99, Math.max(1, whole)) : whole}%`;
}

/** Rows as lines whose cells stand in columns. */
export function alignColumns(rows: string[][]): string[] {
  const widths = rows[0].map((_, column) =>
    Math.max(...rows.map((row) => displayWidth(row[column]))),
  );
  const pad = (cell: string, column: number) =>
    cell + " ".repeat(widths[column] - displayWidth(cell));
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}
