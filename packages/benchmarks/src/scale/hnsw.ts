// usearch's HNSW as the source of candidates. Pooling, both looks, the association and the margin
// are search's own, so only the guess differs.
import { createRequire } from "node:module";
import { openArena, singleThread } from "@clsts/kernels/internal";
import type { EncodedText } from "@clsts/scorers";
import { createLists, type NeighborLists, offer } from "@clsts/search/src/neighbor-lists.js";
import { Associator } from "@clsts/search/src/shortlist/associator.js";
import { hasClearWinner } from "@clsts/search/src/shortlist/collect.js";
import { lengthOf } from "@clsts/search/src/shortlist/flat-texts.js";
import { poolTexts } from "@clsts/search/src/shortlist/pooling.js";
import type { PreparedCorpus } from "@clsts/search/src/shortlist/prepared-corpus.js";
import { QueryRuns } from "@clsts/search/src/shortlist/query-runs.js";
import type { Side } from "@clsts/search/src/shortlist/side.js";
import type { Workspace } from "@clsts/search/src/shortlist/workspace.js";

/** As many texts as postings choose in the first look, and in both. */
const [FIRST_LOOK, BOTH_LOOKS] = [48, 48 + 384];

/** The part of usearch's `Index` that is used. Its own types come only with its installation. */
export interface Graph {
  add(keys: BigUint64Array, vectors: Float32Array, threads: number): void;
  search(vector: Float32Array, count: number, threads: number): { keys: BigUint64Array };
}

/** A view that is valid until the next call. */
function pool(workspace: Workspace, side: Side, text: number): Float32Array {
  const out = workspace.rooms[0].pooled;
  poolTexts(out, { side, first: text, count: 1 }, workspace, openArena(workspace.memory).kernels);
  return out.subarray(0, workspace.depth);
}

/** `usearch` is the installed package's folder. Connectivity and expansions are its defaults. */
export function buildGraph({ workspace }: PreparedCorpus, usearch: string): Graph {
  const { corpus, depth } = workspace;
  const { Index } = createRequire(import.meta.url)(usearch);
  const graph: Graph = new Index({ dimensions: depth, metric: "cos", quantization: "f16" });
  const texts = Array.from({ length: corpus.count }, (_, text) => text).filter(
    (text) => lengthOf(corpus, text) > 0,
  );
  const vectors = new Float32Array(texts.length * depth);
  for (const [row, text] of texts.entries())
    vectors.set(pool(workspace, corpus, text), row * depth);
  graph.add(BigUint64Array.from(texts, BigInt), vectors, 1);
  return graph;
}

export async function shortlistsByGraph(
  graph: Graph,
  corpus: PreparedCorpus,
  texts: readonly EncodedText[],
  length: number,
): Promise<NeighborLists> {
  const lists = createLists(texts.length, length, { runner: singleThread });
  await corpus.eachRun(new QueryRuns(texts), {}, async ({ workspace, first }) => {
    const associator = new Associator(workspace, workspace.rooms[0]);
    for (let query = 0; query < workspace.queries.count; query++) {
      if (lengthOf(workspace.queries, query) === 0) continue;
      const vector = pool(workspace, workspace.queries, query).slice();
      const look = (count: number) => Int32Array.from(graph.search(vector, count, 1).keys, Number);
      const keep = (text: number, sum: number) => offer(lists, first + query, text, sum);
      associator.setQuery(query);
      const seen = look(FIRST_LOOK);
      associator.associate(seen, keep);
      if (hasClearWinner(lists, first + query)) continue;
      associator.associate(
        look(BOTH_LOOKS).filter((text) => !seen.includes(text)),
        keep,
      );
    }
  });
  return lists;
}
