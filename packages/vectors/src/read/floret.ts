import type { Matrix } from "@clsts/kernels";
import { invalidVectors } from "../errors.js";
import type { VectorTable } from "../vector-table.js";
import type { ByteReader } from "./byte-reader.js";
import { checkDimensions, checkNgramLength, checkSize } from "./limits.js";
import { murmurHash3 } from "./murmur-hash-3.js";
import type { ReadVectorsOptions } from "./options.js";
import { RowStore } from "./row-store.js";
import { encodeCharacters, meanOfRows } from "./subwords.js";
import { TableBuilder } from "./table-builder.js";
import type { TextHead } from "./text-head.js";
import { readTextRows } from "./text-rows.js";

export interface FloretSettings {
  /** The lengths of the n-grams, in characters. */
  shortest: number;
  longest: number;
  /** How many rows each n-gram has, from 1 to 4. */
  hashCount: number;
  seed: number;
  /** The marks put around a word. */
  start: string;
  end: string;
}

/** Rows, dimensions, shortest, longest, hash count, seed and the two marks. */
export function isFloretHeader(fields: string[]): boolean {
  return /^(\d+ ){6}[^\d ]+ [^\d ]+$/.test(fields.join(" "));
}

/** floret's text table, whose lines start with their row's number. The reader is past the header. */
export async function readFloretText(
  reader: ByteReader,
  { firstFields, firstLines, newline }: TextHead,
  options: ReadVectorsOptions,
): Promise<VectorTable> {
  const { name } = reader;
  const [rows, dimensions, shortest, longest, hashCount, seed] = firstFields.map(Number);
  const [start, end] = firstFields.slice(-2);
  checkDimensions(name, dimensions);
  checkSize(name, rows, dimensions);
  const store = new RowStore(dimensions);
  let count = 0;
  await readTextRows(reader, { dimensions, newline, linesBefore: firstLines }, (label, vector) => {
    if (label !== String(count)) {
      throw invalidVectors(name, `has row ${label} where row ${count} is due. Export it again`);
    }
    store.push(vector);
    count++;
    return true;
  });
  // Any word may hash to any row, so a table is of no use unless it is whole.
  if (count !== rows) {
    throw invalidVectors(name, `has ${count} rows, but its header says ${rows}. Copy it again`);
  }
  const settings = { shortest, longest, hashCount, seed, start, end };
  return floretTable(name, store.finish(), settings, options);
}

/** The vectors of `options.words`. Each is the mean of the rows that it and its n-grams hash to. */
export function floretTable(
  name: string,
  buckets: Matrix,
  settings: FloretSettings,
  options: ReadVectorsOptions,
): VectorTable {
  if (buckets.rows === 0 || !areUsable(settings)) {
    throw invalidVectors(name, "has floret settings that are out of range. Export it again");
  }
  checkNgramLength(name, settings.longest);
  const guess = (word: string) =>
    word === "" ? null : meanOfRows(buckets, hashedRows(word, settings, buckets.rows));
  if (!options.words) {
    options.onWarning?.(
      `${name} is a floret table, which stores no words. List some with --words.`,
    );
  }
  const builder = new TableBuilder(name, { dimensions: buckets.columns }, options);
  for (const word of options.words ?? []) {
    if (builder.isFull) break;
    options.signal?.throwIfAborted();
    const vector = guess(word);
    if (vector) builder.add(word, vector);
  }
  return Object.assign(builder.finish(), { guess });
}

function areUsable({ shortest, longest, hashCount, seed, start, end }: FloretSettings): boolean {
  return (
    [shortest, longest, hashCount, seed].every((value) => value === value >>> 0) &&
    [start, end].every((mark) => typeof mark === "string") &&
    hashCount >= 1 &&
    hashCount <= 4
  );
}

function hashedRows(word: string, settings: FloretSettings, buckets: number): number[] {
  const { shortest, longest, hashCount, seed, start, end } = settings;
  const { bytes, starts } = encodeCharacters(start + word + end);
  const rows: number[] = [];
  function add(from: number, to: number): void {
    const hashes = murmurHash3(bytes, from, to, seed);
    for (let index = 0; index < hashCount; index++) rows.push(hashes[index] % buckets);
  }
  add(0, bytes.length);
  for (let length = shortest; length <= longest && length < starts.length; length++) {
    for (let first = 0; first + length < starts.length; first++) {
      add(starts[first], starts[first + length]);
    }
  }
  return rows;
}
