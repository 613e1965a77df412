// Usage: search.js THREADS GERMAN_PACK ENGLISH_PACK GERMAN_LINES ENGLISH_LINES
// Searches twice, and ends standard error with the seconds of the second search.
import { createEncoder } from "@clsts/scorers";
import { search } from "@clsts/search/node";
import { readPack } from "@clsts/vectors/node";
import { readLines } from "../inputs/lines.js";

const [threads, ...files] = process.argv.slice(2);
const packs = await Promise.all(files.slice(0, 2).map((file) => readPack(file)));
const sides = files.slice(2).map(readLines);

function searchFromText() {
  const [queries, corpus] = packs.map((pack, side) => createEncoder(pack).encode(sides[side]));
  return search(queries, corpus, { top: 5, threads: Number(threads) });
}

await searchFromText();
const start = performance.now();
const { matches } = await searchFromText();
console.error(`${(performance.now() - start) / 1000}`);
for (const [query, found] of matches.entries()) {
  const lines = found.map(({ index }) => ({ line: index + 1 }));
  console.log(JSON.stringify({ line: query + 1, matches: lines }));
}
