import { gunzipSync } from "node:zlib";

const BASE_64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/** The text of each entry of a dictionary in dictd's format, except its own description. */
export function readEntries(index: string, gzipped: Uint8Array): string[] {
  const text = gunzipSync(gzipped);
  // Several headwords may point at one entry.
  const lengths = new Map<number, number>();
  for (const line of index.split("\n")) {
    const [headword, offset, length] = line.split("\t");
    if (length && !/^00-?database/.test(headword)) lengths.set(toNumber(offset), toNumber(length));
  }
  return [...lengths].map(([start, length]) => text.toString("utf8", start, start + length));
}

function toNumber(digits: string): number {
  return [...digits].reduce((value, digit) => value * 64 + BASE_64.indexOf(digit), 0);
}
