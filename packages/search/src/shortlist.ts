import type { Control } from "@clsts/kernels";
import type { EncodedText } from "@clsts/scorers";
import type { Engine } from "./engine.js";
import {
  findNeighbors,
  keepBest,
  NEIGHBORHOOD,
  type Neighbor,
  type Neighbors,
} from "./neighbors.js";

/** Fewer queries than this say too little about which corpus texts are close to everything. */
const FULL_BATCH = 256;

/** How many corpus texts stand in for the missing queries. */
const STAND_INS = 1024;

/** Texts of one language are closer than those of two. Chosen on the tuning sets. */
const SAME_LANGUAGE_DISCOUNT = 0.9;

/** Only a text and its copies come this close. */
const COPY = 0.999;

export interface Candidate {
  readonly index: number;
  readonly margin: number;
}

interface Texts {
  readonly queries: readonly EncodedText[];
  readonly corpus: readonly EncodedText[];
}

/**
 * Each query's `length` closest corpus texts, in order of margin: twice their association, less the
 * mean of the query's four best and the mean of the candidate's (Artetxe and Schwenk 2019). That
 * takes the lead from texts that are fairly close to everything.
 */
export async function shortlist(
  texts: Texts,
  length: number,
  options: Engine & Control,
): Promise<Candidate[][]> {
  const neighbors = await findNeighbors(texts, length, options);
  if (texts.queries.filter(hasWords).length < FULL_BATCH) {
    await addStandIns(neighbors, texts.corpus, { ...options, onProgress: undefined });
  }
  return neighbors.ofQuery.map((list) => rankByMargin(list, neighbors.bestOfCorpus));
}

function rankByMargin(neighbors: readonly Neighbor[], bestOfCorpus: Float64Array): Candidate[] {
  let querySum = 0;
  for (const { association } of neighbors.slice(0, NEIGHBORHOOD)) querySum += association;
  return neighbors
    .map(({ index, association }) => {
      let sum = querySum;
      for (let rank = 0; rank < NEIGHBORHOOD; rank++)
        sum += bestOfCorpus[index * NEIGHBORHOOD + rank];
      return { index, margin: 2 * association - sum / NEIGHBORHOOD };
    })
    .sort((a, b) => b.margin - a.margin || a.index - b.index);
}

/** Fills out the candidates' neighbourhoods from an even sample of the corpus itself. */
async function addStandIns(
  { ofQuery, bestOfCorpus }: Neighbors,
  corpus: readonly EncodedText[],
  options: Engine & Control,
): Promise<void> {
  const candidates = [...new Set(ofQuery.flat().map(({ index }) => index))];
  const usable = corpus.filter(hasWords);
  const stride = Math.ceil(usable.length / STAND_INS);
  const texts = {
    queries: candidates.map((index) => corpus[index]),
    corpus: usable.filter((_, index) => index % stride === 0),
  };
  const found = await findNeighbors(texts, 4 * NEIGHBORHOOD, options);
  for (const [position, neighbors] of found.ofQuery.entries()) {
    for (const { association } of neighbors) {
      if (association >= COPY) continue;
      keepBest(bestOfCorpus, candidates[position], association * SAME_LANGUAGE_DISCOUNT);
    }
  }
}

function hasWords(text: EncodedText): boolean {
  return text.words.length > 0;
}
