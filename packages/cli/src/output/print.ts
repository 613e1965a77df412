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
}

const CHUNK_LENGTH = 65_536;

/** Prints batches of results as they come. */
export async function print<Result>(
  batches: AsyncIterable<Result[]> | Iterable<Result[]>,
  layout: Layout<Result>,
  { out = "-", format }: OutputFlags,
): Promise<void> {
  const chosen = format ?? formatOf(out, FORMATS);
  const linesOf = {
    text: (result: Result) => layout.text(result).map(escapeTerminal),
    tsv: (result: Result) => layout.rows(result).map((row) => row.map(tsvCell).join("\t")),
    jsonl: (result: Result) => [escapeJson(layout.record(result))],
  }[chosen];
  const heading = { text: layout.heading, tsv: layout.columns.join("\t"), jsonl: undefined }[
    chosen
  ];

  async function* chunks(): AsyncGenerator<string> {
    let chunk = heading ? `${heading}\n` : "";
    for await (const batch of batches) {
      if (process.stdout.isTTY) clearProgress();
      for (const result of batch) {
        for (const line of linesOf(result)) chunk += `${line}\n`;
        if (chunk.length < CHUNK_LENGTH) continue;
        yield chunk;
        chunk = "";
      }
      yield chunk;
      chunk = "";
    }
  }
  await writeOutput(out, chunks());
}

function tsvCell(cell: Cell): string {
  return typeof cell === "number" ? String(Number(cell.toFixed(6))) : escapeTsv(cell ?? "");
}
