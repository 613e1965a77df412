// Usage: all-pairs.js QUERY_PACK CORPUS_PACK QUERIES CORPUS
// Ranks by margin as search does, but associates every pair. Prints each query's best text, or -1.

import { singleThread } from "@clsts/kernels/internal";
import { createEncoder } from "@clsts/scorers";
import { rankByMargin } from "@clsts/search/src/margin/rank.js";
import { meanOfBest } from "@clsts/search/src/neighbor-lists.js";
import { findNeighbors } from "@clsts/search/src/table/find-neighbors.js";
import { readPack } from "@clsts/vectors/node";
import { readLines } from "../inputs/lines.js";

/** Twice what search keeps, so that the reference does not share its blind spot. */
const NEIGHBORS = 32;

const files = process.argv.slice(2);
const packs = await Promise.all(files.slice(0, 2).map((file) => readPack(file)));
const [queries, corpus] = packs.map((pack, side) =>
  createEncoder(pack).encode(readLines(files[2 + side])),
);
const { lists, bestOfCorpus } = await findNeighbors({ queries, corpus }, NEIGHBORS, {
  runner: singleThread,
});

const { starts, texts } = rankByMargin(lists, (_, text) => meanOfBest(bestOfCorpus, text), 1);
const best = queries.map((_, query) =>
  starts[query + 1] > starts[query] ? texts[starts[query]] : -1,
);
console.log(JSON.stringify(best));
