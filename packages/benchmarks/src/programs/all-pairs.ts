// Usage: all-pairs.js QUERY_PACK CORPUS_PACK QUERIES CORPUS
// Ranks by margin as search does, but associates every pair. Prints each query's best text, or -1.
import { singleThread } from "@clsts/kernels/internal";
import { createEncoder } from "@clsts/scorers";
import { findNeighbors, NEIGHBORHOOD, type Neighbor } from "@clsts/search/src/neighbors.js";
import { readPack } from "@clsts/vectors/node";
import { readLines } from "../lines.js";

/** Twice what search keeps, so that the reference does not share its blind spot. */
const NEIGHBORS = 32;

const files = process.argv.slice(2);
const packs = await Promise.all(files.slice(0, 2).map((file) => readPack(file)));
const [queries, corpus] = packs.map((pack, side) =>
  createEncoder(pack).encode(readLines(files[2 + side])),
);
const { ofQuery, bestOfCorpus } = await findNeighbors({ queries, corpus }, NEIGHBORS, {
  runner: singleThread,
});

/** The query's own term is the same for all its neighbours, so it is left out. */
function margin({ index, association }: Neighbor): number {
  const best = bestOfCorpus.subarray(index * NEIGHBORHOOD, (index + 1) * NEIGHBORHOOD);
  return 2 * association - best.reduce((a, b) => a + b) / NEIGHBORHOOD;
}

const ranked = ofQuery.map((list) =>
  list.toSorted((a, b) => margin(b) - margin(a) || a.index - b.index),
);
console.log(JSON.stringify(ranked.map((list) => list[0]?.index ?? -1)));
