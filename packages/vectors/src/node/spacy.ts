import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { failToRead, inputError } from "../errors.js";
import { ByteReader } from "../read/byte-reader.js";
import { type FloretSettings, floretTable } from "../read/floret.js";
import { checkLimit } from "../read/limits.js";
import { readNpyMatrix } from "../read/npy.js";
import { type ReadVectorsOptions, warnOfUnusedWords } from "../read/options.js";
import { allFinite, describeOmission } from "../read/table-builder.js";
import { VectorTable } from "../vector-table.js";
import { type Progress, readNpyRows } from "./npy.js";
import { openWithProgress } from "./open-with-progress.js";
import { wordsByKey } from "./spacy-keys.js";

export interface SpacyOptions extends Progress {
  /** Keeps the words for which this is true. It is called in the model's order. */
  filter?: (word: string, sourceRow: number) => boolean;
  /** Stops after this many words have passed the filter. */
  limit?: number;
  /** Hears of words that were left out because their vectors are not finite. */
  onWarning?: (message: string) => void;
}

export interface SpacyVectors extends VectorTable {
  /** Each word's row in the model's own matrix. In a pruned model many words share one. */
  readonly sourceRows: Uint32Array;
}

/** An installed package keeps its model two folders down. */
const SEARCH_DEPTH = 2;

/**
 * Reads the word vectors of a spaCy model, given its folder, its `vocab` folder or the folder it
 * was installed in. Words keep the model's spelling and order.
 */
export async function readSpacyVectors(
  folder: string,
  options: SpacyOptions = {},
): Promise<SpacyVectors> {
  const vocab = await findVocab(folder);
  if (!(await readFloretSettings(vocab))) return readKeyedVectors(vocab, options);
  throw inputError(
    "CLSTS_UNSUPPORTED_VECTORS",
    `${vocab} holds floret vectors, which belong to hashed character n-grams and not to words. ` +
      "Use readVectors, with a word list.",
  );
}

/** As `readSpacyVectors`, and floret models too. */
export async function readSpacyFolder(
  folder: string,
  options: ReadVectorsOptions,
): Promise<VectorTable> {
  const vocab = await findVocab(folder);
  const floret = await readFloretSettings(vocab);
  if (!floret) {
    warnOfUnusedWords(folder, options);
    return readKeyedVectors(vocab, options);
  }
  const reader = new ByteReader(
    await openWithProgress(join(vocab, "vectors"), options),
    options.signal,
  );
  try {
    return floretTable(folder, await readNpyMatrix(reader), floret, options);
  } finally {
    await reader.close();
  }
}

async function readKeyedVectors(vocab: string, options: SpacyOptions): Promise<SpacyVectors> {
  const { filter } = options;
  const limit = checkLimit(options.limit);
  const wordOf = wordsByKey(await parseFile(join(vocab, "strings.json"), parseStrings));

  const words: string[] = [];
  const rows: number[] = [];
  for (const [key, row] of await parseFile(join(vocab, "key2row"), parseKeyRows)) {
    if (words.length >= limit) break;
    const word = wordOf.get(key);
    if (word === undefined || (filter && !filter(word, row))) continue;
    words.push(word);
    rows.push(row);
  }
  const path = join(vocab, "vectors");
  const { columns, data } = await readNpyRows(path, Uint32Array.from(rows), options);

  const omitted: string[] = [];
  let kept = 0;
  for (const [index, word] of words.entries()) {
    const [start, end] = [index * columns, (index + 1) * columns];
    if (!allFinite(data.subarray(start, end))) {
      omitted.push(word);
      continue;
    }
    data.copyWithin(kept * columns, start, end);
    words[kept] = word;
    rows[kept++] = rows[index];
  }
  if (omitted.length > 0) {
    const problem = describeOmission("infinite", omitted.length, JSON.stringify(omitted[0]));
    options.onWarning?.(`${path} ${problem}.`);
  }
  const vectors = { rows: kept, columns, data: data.subarray(0, kept * columns) };
  const sourceRows = Uint32Array.from(rows.slice(0, kept));
  return Object.assign(new VectorTable(words.slice(0, kept), vectors), { sourceRows });
}

async function findVocab(folder: string): Promise<string> {
  const found = await vocabsUnder(folder, SEARCH_DEPTH).catch((error) => failToRead(folder, error));
  if (found.length === 1) return found[0];
  throw inputError(
    "CLSTS_INVALID_VECTORS",
    found.length === 0
      ? `${folder} holds no spaCy vectors. Give the folder of a model that has vocab/key2row.`
      : `${folder} holds several spaCy models. Give one of ${found.join(", ")}.`,
  );
}

async function vocabsUnder(folder: string, depth: number): Promise<string[]> {
  const vocab = [folder, join(folder, "vocab")].find((path) => existsSync(join(path, "key2row")));
  if (vocab !== undefined) return [vocab];
  if (depth === 0) return [];
  const entries = await readdir(folder, { withFileTypes: true });
  const searches = entries
    .filter((entry) => entry.isDirectory())
    .map((entry) => vocabsUnder(join(folder, entry.name), depth - 1));
  return (await Promise.all(searches)).flat();
}

async function readFloretSettings(vocab: string): Promise<FloretSettings | undefined> {
  const path = join(vocab, "vectors.cfg");
  // Models from before floret have no such file.
  if (!existsSync(path)) return undefined;
  const settings = await parseFile(path, (bytes) => Object(JSON.parse(bytes.toString())));
  if (settings.mode !== "floret") return undefined;
  const { minn, maxn, hash_count, hash_seed, bow, eow } = settings;
  return {
    shortest: minn,
    longest: maxn,
    hashCount: hash_count,
    seed: hash_seed,
    start: bow,
    end: eow,
  };
}

async function parseFile<T>(path: string, parse: (bytes: Buffer) => T | Promise<T>): Promise<T> {
  const bytes = await readFile(path).catch((error) => failToRead(path, error));
  try {
    return await parse(bytes);
  } catch (error) {
    const message = `${path} is damaged or was not written by spaCy. Install the model again.`;
    throw inputError("CLSTS_INVALID_VECTORS", message, error);
  }
}

function parseStrings(bytes: Buffer): string[] {
  const strings: unknown = JSON.parse(bytes.toString());
  if (Array.isArray(strings) && strings.every((item) => typeof item === "string")) return strings;
  throw new TypeError("Expected a list of strings");
}

async function parseKeyRows(bytes: Buffer): Promise<[key: bigint, row: number][]> {
  // Loaded here so that programs that only open packs do not wait for it.
  const { decode } = await import("@msgpack/msgpack");
  // An object can neither hold 64-bit keys nor keep their order, so it gets their positions.
  const keys: bigint[] = [];
  const mapKeyConverter = (key: unknown) => keys.push(BigInt(String(key))) - 1;
  const rows = Object.values(Object(decode(bytes, { useBigInt64: true, mapKeyConverter })));
  return rows.map((row, position) => {
    if (typeof row === "number" && row === row >>> 0) return [keys[position], row];
    throw new TypeError("Expected a map from keys to rows");
  });
}
