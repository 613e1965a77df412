// Usage: all-pairs.js QUERY_PACK CORPUS_PACK QUERIES CORPUS
// Ranks as search does, but associates every pair. Prints each query's best text, or -1.

import { createBulkEncoder, weighted } from "@clsts/scorers";
import { LocalHost, searchOn } from "@clsts/search/internal";
import { readPack } from "@clsts/vectors/node";
import { readLines } from "../inputs/lines.js";

const files = process.argv.slice(2);
const packs = await Promise.all(files.slice(0, 2).map((file) => readPack(file)));
const [queries, corpus] = packs.map((pack, side) =>
  createBulkEncoder(pack).encode(readLines(files[2 + side])),
);
const host = new LocalHost(weighted, undefined, { guessesNothing: true });
const { matches } = await searchOn(host, queries, corpus);
console.log(JSON.stringify(matches.map(([best]) => best?.index ?? -1)));
