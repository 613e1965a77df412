import { inputError } from "@clsts/errors";
import { escapeTerminal } from "@clsts/formats";

export interface ResultColumn {
  heading: string;
  /** The decimals of its numbers in text and Markdown. Default: none if all are whole, else 3. */
  digits?: number;
}

/** A label, a figure, a figure with its interval, or `null` for what was not measured. */
export type ResultCell = string | number | { estimate: number; low: number; high: number } | null;

export interface ResultTable {
  title?: string;
  columns: readonly ResultColumn[];
  /** Each row has a cell for every column. */
  rows: readonly (readonly ResultCell[])[];
  notes?: readonly string[];
}

export type TableFormat = "text" | "markdown" | "json";

/**
 * The table, ending in a newline. JSON keeps every digit, and `null` for "not measured".
 *
 * @throws `CLSTS_INVALID_EVALUATION` for an unknown format, a row of the wrong length or a figure
 * that is not finite.
 */
export function formatTable(table: ResultTable, format: TableFormat): string {
  assertWellFormed(table);
  switch (format) {
    case "text":
      return `${textLines(table).join("\n")}\n`;
    case "markdown":
      return `${markdownLines(table).join("\n")}\n`;
    case "json":
      return `${JSON.stringify(table, null, 2)}\n`;
    default:
      throw invalid(`There is no table format "${format}". Choose text, markdown or json.`);
  }
}

function textLines(table: ResultTable): string[] {
  const { title, columns, rows, notes = [] } = table;
  const padded = columns.map((_, index) => {
    const { cells, numeric } = renderColumn(table, index, escapeTerminal);
    const width = Math.max(...cells.map((cell) => cell.length));
    return cells.map((cell) => (numeric ? cell.padStart(width) : cell.padEnd(width)));
  });
  const lines = Array.from({ length: rows.length + 1 }, (_, line) =>
    padded.map((cells) => cells[line]).join("  "),
  );
  return [
    ...(title ? [escapeTerminal(title), ""] : []),
    ...lines.map((line) => line.trimEnd()),
    ...(notes.length > 0 ? ["", ...notes.map(escapeTerminal)] : []),
  ];
}

function markdownLines(table: ResultTable): string[] {
  const { title, columns, rows, notes = [] } = table;
  const rendered = columns.map((_, index) => renderColumn(table, index, escapeMarkdown));
  const line = (index: number) => `| ${rendered.map(({ cells }) => cells[index]).join(" | ")} |`;
  return [
    ...(title ? [`**${escapeMarkdown(title)}**`, ""] : []),
    line(0),
    `|${rendered.map(({ numeric }) => (numeric ? "--:" : "---")).join("|")}|`,
    ...rows.map((_, row) => line(row + 1)),
    ...notes.flatMap((note) => ["", escapeMarkdown(note)]),
  ];
}

/** A column's heading and cells as strings, and whether it holds figures. */
function renderColumn(table: ResultTable, index: number, escaped: (text: string) => string) {
  const values = table.rows.map((row) => row[index]);
  const figures = values.flatMap(figuresOf);
  const { heading, digits = figures.every(Number.isInteger) ? 0 : 3 } = table.columns[index];
  const fixed = (figure: number) => figure.toFixed(digits).replace(/^-(?=[0.]+$)/, "");
  const cells = values.map((cell) => {
    if (cell === null) return "not measured";
    if (typeof cell === "string") return escaped(cell);
    if (typeof cell === "number") return fixed(cell);
    return `${fixed(cell.estimate)} (${fixed(cell.low)} to ${fixed(cell.high)})`;
  });
  return { cells: [escaped(heading), ...cells], numeric: figures.length > 0 };
}

function figuresOf(cell: ResultCell): number[] {
  if (cell === null || typeof cell === "string") return [];
  return typeof cell === "number" ? [cell] : [cell.estimate, cell.low, cell.high];
}

function escapeMarkdown(text: string): string {
  return text.replace(/[\\|*_`<[]/g, "\\$&").replace(/\s*[\r\n]\s*/g, " ");
}

function assertWellFormed({ columns, rows }: ResultTable): void {
  for (const [index, row] of rows.entries()) {
    const hint = "Give null for what was not measured.";
    if (row.length !== columns.length) {
      throw invalid(
        `Row ${index + 1} has ${row.length} cells for ${columns.length} columns. ${hint}`,
      );
    }
    const broken = row.flatMap(figuresOf).filter((figure) => !Number.isFinite(figure));
    if (broken.length > 0) throw invalid(`Row ${index + 1} holds ${broken[0]}. ${hint}`);
  }
}

function invalid(message: string): Error {
  return inputError("CLSTS_INVALID_EVALUATION", message);
}
