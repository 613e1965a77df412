import { readFileSync } from "node:fs";
import { decodeVectors, type ReadVectorsOptions, type VectorTable } from "../../src/index.js";

export type Entry = [word: string, vector: number[]];

export function fixture(name: string): Buffer {
  return readFileSync(new URL(`../fixtures/formats/${name}`, import.meta.url));
}

/** What gensim and floret give for the fixtures. */
export const expected: Record<"known" | "unknown" | "floret", Entry[]> = JSON.parse(
  fixture("expected.json").toString(),
);

export const wordsOf = (entries: Entry[]) => entries.map(([word]) => word);

export function entriesOf({ words, vectors: { columns, data } }: VectorTable): Entry[] {
  return words.map((word, row) => [word, [...data.subarray(row * columns, (row + 1) * columns)]]);
}

/** Decodes a file called "sample", and collects its warnings. */
export async function read(
  content: string | Uint8Array,
  { chunkBytes = 65_536, ...options }: ReadVectorsOptions & { chunkBytes?: number } = {},
) {
  const whole = new Uint8Array(Buffer.from(content));
  async function* chunks() {
    for (let at = 0; at < whole.length; at += chunkBytes) yield whole.slice(at, at + chunkBytes);
  }
  const warnings: string[] = [];
  const onWarning = (message: string) => warnings.push(message);
  const table = await decodeVectors({ name: "sample", bytes: chunks() }, { ...options, onWarning });
  return { table, entries: entriesOf(table), warnings };
}
