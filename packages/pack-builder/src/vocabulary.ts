import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { selectRows } from "@clsts/mapping/internal";
import { fold } from "@clsts/text";
import { VectorTable } from "@clsts/vectors";
import { readVectors } from "@clsts/vectors/node";
import { fetchCondaPackage } from "./fetch.js";
import { rankWords } from "./frequencies.js";
import type { Recipe } from "./recipe.js";

const WORDS = 100_000;

/** The folder of the recipe's spaCy model. */
export function fetchModel({ vectors }: Recipe, cache: string): Promise<string> {
  return fetchCondaPackage(cache, `spacy-model-${vectors.model}`, vectors.version);
}

/** The most frequent folded words that the model in a folder knows, with its raw vectors. */
export async function prepareTable(
  { vectors, frequencies }: Recipe,
  model: string,
  cache: string,
): Promise<VectorTable> {
  const wordfreq = await fetchCondaPackage(cache, "wordfreq", frequencies.version);
  const list = join(wordfreq, "wordfreq", "data", `${frequencies.list}.msgpack.gz`);
  const ranked = rankWords(await readFile(list), frequencies);
  if (vectors.floret) return readVectors(model, { words: ranked.slice(0, WORDS) });

  // Of a word's spellings ("haus", "Haus", "HAUS"), the model's first is the most frequent.
  const unread = new Set(ranked);
  const known = await readVectors(model, { filter: (word) => unread.delete(fold(word)) });
  const rowOf = new Map(known.words.map((word, row) => [fold(word), row]));
  // An elided word that the model lacks takes the vector of its bare form.
  const find = (word: string) =>
    rowOf.get(word) ?? (frequencies.elides ? rowOf.get(word.replace(/'$/, "")) : undefined);
  const words = ranked.filter((word) => find(word) !== undefined).slice(0, WORDS);
  const rows = words.flatMap((word) => find(word) ?? []);
  return new VectorTable(words, selectRows(known.vectors, rows));
}
