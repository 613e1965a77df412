import { type Control, topK } from "@clsts/kernels";
import type { EncodedText } from "@clsts/scorers";
import type { Engine } from "./engine.js";
import { findNeighbors, NEIGHBORHOOD, type Neighbor, type Neighbors } from "./neighbors.js";

/** Fewer queries than this say too little about which corpus texts are close to everything. */
const FULL_BATCH = 64;

/**
 * A sample of the corpus then says it instead. A text's four best there are mostly its paraphrases,
 * which gained nothing on the tuning sets, so a wider neighbourhood is taken.
 */
const SAMPLE = 1024;
const WIDE_NEIGHBORHOOD = 64;

/** Only a text and its copies come this close. */
const COPY = 0.999;

export interface Candidate {
  readonly index: number;
  readonly margin: number;
}

/** How close a corpus text is to texts in general. */
type Hubness = (index: number) => number;

/**
 * The best `keep` of each query's `length` closest corpus texts, by margin: twice their association, less the
 * mean of the query's four best and the mean of the candidate's (Artetxe and Schwenk 2019). That
 * takes the lead from texts that are fairly close to everything.
 */
export async function shortlist(
  texts: { queries: readonly EncodedText[]; corpus: readonly EncodedText[] },
  { length, keep }: { length: number; keep: number },
  options: Engine & Control,
): Promise<Candidate[][]> {
  const neighbors = await findNeighbors(texts, length, options);
  const hubness =
    texts.queries.filter(hasWords).length >= FULL_BATCH
      ? hubnessAmongQueries(neighbors)
      : await hubnessInCorpus(neighbors, texts.corpus, { ...options, onProgress: undefined });
  return neighbors.ofQuery.map((list) => {
    const own = meanAssociation(list.slice(0, NEIGHBORHOOD));
    const margins = list.map(({ index, association }) => 2 * association - own - hubness(index));
    return Array.from(topK(margins, keep), (at) => ({
      index: list[at].index,
      margin: margins[at],
    })).sort((a, b) => b.margin - a.margin || a.index - b.index);
  });
}

function hubnessAmongQueries({ bestOfCorpus }: Neighbors): Hubness {
  return (index) => {
    let sum = 0;
    for (let rank = 0; rank < NEIGHBORHOOD; rank++)
      sum += bestOfCorpus[index * NEIGHBORHOOD + rank];
    return sum / NEIGHBORHOOD;
  };
}

async function hubnessInCorpus(
  { ofQuery }: Neighbors,
  corpus: readonly EncodedText[],
  options: Engine & Control,
): Promise<Hubness> {
  const candidates = [...new Set(ofQuery.flat().map(({ index }) => index))];
  const usable = corpus.filter(hasWords);
  const stride = Math.ceil(usable.length / SAMPLE);
  const texts = {
    queries: candidates.map((index) => corpus[index]),
    corpus: usable.filter((_, index) => index % stride === 0),
  };
  const found = await findNeighbors(texts, WIDE_NEIGHBORHOOD, options);
  const hubness = new Float64Array(corpus.length);
  for (const [position, neighbors] of found.ofQuery.entries()) {
    const others = neighbors.filter(({ association }) => association < COPY);
    hubness[candidates[position]] = meanAssociation(others);
  }
  return (index) => hubness[index];
}

function meanAssociation(neighbors: readonly Neighbor[]): number {
  const sum = neighbors.reduce((total, { association }) => total + association, 0);
  return sum / (neighbors.length || 1);
}

function hasWords(text: EncodedText): boolean {
  return text.words.length > 0;
}
