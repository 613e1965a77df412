import type { Matrix } from "@clsts/kernels";
import { allFinite } from "./table-builder.js";

const UTF8 = new TextEncoder();

/** A text's UTF-8, and where each character starts in it. The last entry of `starts` is its end. */
export function encodeCharacters(text: string): { bytes: Uint8Array; starts: number[] } {
  const bytes = UTF8.encode(text);
  const starts: number[] = [];
  for (let at = 0; at < bytes.length; at++) if ((bytes[at] & 0xc0) !== 0x80) starts.push(at);
  starts.push(bytes.length);
  return { bytes, starts };
}

/** The mean of some of a matrix's rows and of `own`, or null if there are none or it is not finite. */
export function meanOfRows(
  { columns, data }: Matrix,
  rows: number[],
  own?: Float32Array,
): Float32Array | null {
  const sum = own?.slice() ?? new Float32Array(columns);
  for (const row of rows) {
    const start = row * columns;
    for (let column = 0; column < columns; column++) sum[column] += data[start + column];
  }
  const count = rows.length + (own ? 1 : 0);
  for (let column = 0; column < columns; column++) sum[column] /= count;
  return allFinite(sum) ? sum : null;
}
