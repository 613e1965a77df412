// Usage: candidates.js GERMAN_PACK ENGLISH_PACK QUERIES CORPUS postings|pooled|USEARCH_FOLDER
// Prepares the encoded corpus for one source of candidates, and ranks the queries twice on one thread.
import { singleThread } from "@clsts/kernels/internal";
import { createEncoder } from "@clsts/scorers";
import { hubnessAmongQueries } from "@clsts/search/src/margin/hubness.js";
import { rankByMargin } from "@clsts/search/src/margin/rank.js";
import { collectShortlists } from "@clsts/search/src/shortlist/collect.js";
import { flattenTexts } from "@clsts/search/src/shortlist/flat-texts.js";
import { PreparedCorpus } from "@clsts/search/src/shortlist/prepared-corpus.js";
import { QueryRuns } from "@clsts/search/src/shortlist/query-runs.js";
import { readPack } from "@clsts/vectors/node";
import { readLines } from "../inputs/lines.js";
import { buildGraph, shortlistsByGraph } from "../scale/hnsw.js";

const SHORTLIST = 16;

const files = process.argv.slice(2, 6);
const source = process.argv[6];
const packs = await Promise.all(files.slice(0, 2).map((file) => readPack(file)));
const [queries, texts] = packs.map((pack, side) =>
  createEncoder(pack).encode(readLines(files[2 + side])),
);

const start = performance.now();
const engine = { runner: singleThread, textsForPostings: source === "postings" ? 0 : Infinity };
const corpus = await PreparedCorpus.from([flattenTexts(texts)], engine, queries);
const graph = ["postings", "pooled"].includes(source) ? undefined : buildGraph(corpus, source);
const building = (performance.now() - start) / 1000;

async function answer(): Promise<number[]> {
  const lists = await (graph
    ? shortlistsByGraph(graph, corpus, queries, SHORTLIST)
    : collectShortlists(corpus, new QueryRuns(queries), SHORTLIST, engine));
  const { starts, texts: best } = rankByMargin(lists, hubnessAmongQueries(lists, texts.length), 1);
  return queries.map((_, query) => (starts[query + 1] > starts[query] ? best[starts[query]] : -1));
}

await answer();
const asked = performance.now();
const answers = await answer();
console.log(JSON.stringify({ building, seconds: (performance.now() - asked) / 1000, answers }));
