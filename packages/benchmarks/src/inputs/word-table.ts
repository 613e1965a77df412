import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { EncodedText } from "@clsts/scorers";

/**
 * Writes each side's known words for python/word_table.py: their spellings, their vectors, and each
 * text as rows of those. Returns the two stems.
 */
export function writeWordTables(sides: EncodedText[][], folder: string): string[] {
  return sides.map((side, at) => {
    const known = side.map(({ words }) => words.filter((word) => word.known));
    const vectors = new Map(known.flat().map(({ form, vector }) => [form, vector ?? []]));
    const words = [...vectors.keys()];
    const rows = new Map(words.map((form, row) => [form, row]));
    const texts = known.map((text) => text.map(({ form }) => rows.get(form)));
    const stem = join(folder, `table-${at}`);
    writeFileSync(`${stem}.json`, JSON.stringify({ words, texts }));
    writeFileSync(`${stem}.f32`, Buffer.concat([...vectors.values()].map(bytesOf)));
    return stem;
  });
}

function bytesOf(vector: Iterable<number>): Uint8Array {
  return new Uint8Array(new Float32Array(vector).buffer);
}
