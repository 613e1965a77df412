import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { inputError } from "@clsts/errors";
import { failToRead } from "../../errors.js";
import type { FloretSettings } from "../../read/floret.js";
import { wordsByKey } from "./keys.js";

/** An installed package keeps its model two folders down. */
const SEARCH_DEPTH = 2;

/** The `vocab` folder of the one model that is in or under a folder. */
export async function findVocab(folder: string): Promise<string> {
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

/** Undefined unless the vectors are floret's. */
export async function readFloretSettings(vocab: string): Promise<FloretSettings | undefined> {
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

/** Each word and its row of the matrix, in the model's order. In a pruned model many share a row. */
export async function readWordRows(vocab: string): Promise<[word: string, row: number][]> {
  const words = wordsByKey(await parseFile(join(vocab, "strings.json"), parseStrings));
  const keyRows = await parseFile(join(vocab, "key2row"), parseKeyRows);
  return keyRows.flatMap(([key, row]) => {
    const word = words.get(key);
    return word === undefined ? [] : [[word, row]];
  });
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
