import type { Control } from "@clsts/kernels";
import type { EncodedText } from "@clsts/scorers";
import type { Engine, Workload } from "../engine.js";
import { findNeighbors, type Neighbors } from "../neighbors.js";
import { PERFECT } from "../shares.js";
import type { NeighborLists } from "./neighbor-lists.js";

/** Each query's closest corpus texts, and each corpus text's four best associations. */
export interface AllPairs {
  readonly lists: NeighborLists;
  readonly bestOfCorpus: Float64Array;
}

/** Associates every pair through the word table, with no guess. */
export async function associateAllPairs(
  texts: Omit<Workload, "scorer">,
  length: number,
  engine: Engine & Control,
): Promise<AllPairs> {
  const found = await findNeighbors(texts, length, engine);
  return { lists: toLists(found, length), bestOfCorpus: found.bestOfCorpus };
}

/** False for a transformer's texts, whose every word has a vector of its own. */
export function hasVocabulary(texts: readonly EncodedText[]): boolean {
  return texts.some(({ words }) => words.some(({ rank, id }) => (rank ?? id) !== undefined));
}

function toLists({ ofQuery }: Neighbors, length: number): NeighborLists {
  const texts = new Int32Array(ofQuery.length * length);
  const sums = new Int32Array(texts.length);
  for (const [query, neighbors] of ofQuery.entries()) {
    for (const [rank, { index, association }] of neighbors.entries()) {
      texts[query * length + rank] = index;
      sums[query * length + rank] = Math.round(association * PERFECT);
    }
  }
  return { length, texts, sums };
}
