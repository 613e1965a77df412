import { escapeTerminal } from "@clsts/formats";
import { escapeJson, escapeTsv } from "@clsts/formats/internal";
import { writeOutput } from "@clsts/formats/node";
import type { OutputFlags } from "../options/output.js";
import { FORMATS } from "../options/output.js";
import { formatOf } from "./format-of.js";
import { clearProgress } from "./messages.js";

type Cell = string | number | null | undefined;

/** How a command's results look in each format. `print` does all the escaping. */
export interface Layout<Result> {
  /** The first line of the text format, if it needs one. */
  heading?: string;
  /** Lines for a person to read. */
  text(result: Result): string[];
  /** The TSV header. */
  columns: string[];
  /** The TSV rows. */
  rows(result: Result): Cell[][];
  /** The JSONL record. */
  record(result: Result): object;
  /** The same as JSON, for a result with none of the user's text. It is quicker than serialising the record. */
  json?(result: Result): string | undefined;
}

const CHUNK_LENGTH = 65_536;

/** Prints batches of results as they come. Bytes are a batch that `rendererOf` has been over. */
export async function print<Result>(
  batches: AsyncIterable<Result[] | Uint8Array> | Iterable<Result[]>,
  layout: Layout<Result>,
  flags: OutputFlags,
): Promise<void> {
  const { heading, render } = rendererOf(layout, flags);

  async function* chunks(): AsyncGenerator<string | Uint8Array> {
    let chunk = heading ? `${heading}\n` : "";
    for await (const batch of batches) {
      if (process.stdout.isTTY) clearProgress();
      if (batch instanceof Uint8Array) {
        if (chunk !== "") yield chunk;
        yield batch;
      } else {
        for (const result of batch) {
          chunk += render(result);
          if (chunk.length < CHUNK_LENGTH) continue;
          yield chunk;
          chunk = "";
        }
        yield chunk;
      }
      chunk = "";
    }
  }
  await writeOutput(flags.out ?? "-", chunks());
}

interface Renderer<Result> {
  heading?: string;
  /** A result's lines, escaped, each with its line feed. */
  render(result: Result): string;
}

/** The layout in the format that the flags ask for. */
export function rendererOf<Result>(
  layout: Layout<Result>,
  { out = "-", format = formatOf(out, FORMATS) }: OutputFlags,
): Renderer<Result> {
  if (format === "jsonl")
    return {
      render: (result) => `${layout.json?.(result) ?? escapeJson(layout.record(result))}\n`,
    };
  if (format === "text") {
    const render = (result: Result) => joinLines(layout.text(result), escapeTerminal);
    return { heading: layout.heading, render };
  }
  const render = (result: Result) => joinLines(layout.rows(result), tsvRow);
  return { heading: layout.columns.join("\t"), render };
}

function joinLines<Line>(lines: Line[], spell: (line: Line) => string): string {
  let text = "";
  for (const line of lines) text += `${spell(line)}\n`;
  return text;
}

function tsvRow(cells: Cell[]): string {
  let row = tsvCell(cells[0]);
  for (let at = 1; at < cells.length; at++) row += `\t${tsvCell(cells[at])}`;
  return row;
}

function tsvCell(cell: Cell): string {
  if (typeof cell !== "number") return escapeTsv(cell ?? "");
  return String(Number.isInteger(cell) ? cell : Number(cell.toFixed(6)));
}
