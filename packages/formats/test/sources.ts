import { expect } from "vitest";
import {
  type DecodeOptions,
  type Line,
  type Row,
  readLines,
  readTable,
  type Source,
  type TableOptions,
} from "../src/index.js";

export type Content = string | Uint8Array;

/** A file named `in.txt` that arrives in chunks of the given sizes, taken in turn. */
export function sourceOf(content: Content, sizes = [65_536]): Source {
  const whole = Buffer.from(content);
  const bytes: Uint8Array[] = [];
  for (let at = 0; at < whole.length; ) {
    const size = sizes[bytes.length % sizes.length];
    bytes.push(whole.subarray(at, at + size));
    at += size;
  }
  return { name: "in.txt", bytes };
}

export async function linesOf(source: Source, options?: DecodeOptions): Promise<Line[]> {
  return gather(readLines(source, options));
}

export async function rowsOf(source: Source, options?: TableOptions): Promise<Row[]> {
  return gather((await readTable(source, options)).rows);
}

export async function gather<Item>(batches: AsyncIterable<Item[]>): Promise<Item[]> {
  const all: Item[][] = [];
  for await (const batch of batches) all.push(batch);
  return all.flat();
}

/** Matches an error by its code and its message. */
export function refusal(code: string, message: RegExp) {
  return expect.objectContaining({ code, message: expect.stringMatching(message) });
}
