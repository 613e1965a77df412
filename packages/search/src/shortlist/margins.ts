import type { Control } from "@clsts/kernels";
import type { EncodedText } from "@clsts/scorers";
import type { Engine } from "../engine.js";
import { findNeighbors, keepBest, NEIGHBORHOOD } from "../neighbors.js";
import type { Candidates } from "../rescore.js";
import { PERFECT } from "../shares.js";
import type { NeighborLists } from "./neighbor-lists.js";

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

/** A text on few shortlists has unseen neighbours. They count as this share of a usual fourth best. */
const UNSEEN = 0.9;

/** For each corpus text on a shortlist, how close it is to texts in general. */
export async function measureHubness(
  { queries, corpus }: { queries: readonly EncodedText[]; corpus: readonly EncodedText[] },
  lists: NeighborLists,
  options: Engine & Control,
): Promise<Float64Array> {
  return queries.filter(hasWords).length >= FULL_BATCH
    ? hubnessAmongQueries(lists, corpus.length)
    : hubnessInCorpus(lists, corpus, { ...options, onProgress: undefined });
}

/**
 * The best `keep` of each list by margin: twice the association, less the mean of the query's four
 * best and the candidate's hubness (Artetxe and Schwenk 2019). That takes the lead from texts that
 * are fairly close to everything.
 */
export function rankByMargin(
  lists: NeighborLists,
  hubness: Float64Array,
  keep: number,
): Candidates {
  const count = lists.sums.length / lists.length;
  const starts = new Int32Array(count + 1);
  const candidates = {
    starts,
    texts: new Int32Array(count * keep),
    margins: new Float64Array(count * keep),
  };
  for (let query = 0; query < count; query++) {
    starts[query + 1] = rankList(candidates, lists, query, hubness, starts[query] + keep);
  }
  return candidates;
}

/** An insertion sort of one list into the places from its start up to `limit`. Returns their end. */
function rankList(
  { starts, texts, margins }: Candidates,
  lists: NeighborLists,
  query: number,
  hubness: Float64Array,
  limit: number,
): number {
  const { sums, length } = lists;
  const first = query * length;
  let filled = 0;
  while (filled < length && sums[first + filled] > 0) filled++;
  const nearest = Math.min(filled, NEIGHBORHOOD);
  let own = 0;
  for (let rank = 0; rank < nearest; rank++) own += sums[first + rank] / PERFECT / nearest;

  let end = starts[query];
  for (let entry = first; entry < first + filled; entry++) {
    const text = lists.texts[entry];
    const margin = (2 * sums[entry]) / PERFECT - own - hubness[text];
    let at = end;
    while (at > starts[query] && (margins[at - 1] - margin || text - texts[at - 1]) < 0) at--;
    if (at === limit) continue;
    if (end < limit) end++;
    for (let later = end - 1; later > at; later--) {
      texts[later] = texts[later - 1];
      margins[later] = margins[later - 1];
    }
    texts[at] = text;
    margins[at] = margin;
  }
  return end;
}

function hubnessAmongQueries(lists: NeighborLists, corpusSize: number): Float64Array {
  const { texts, sums, length } = lists;
  const unseen = length < corpusSize ? UNSEEN * usualFourthBest(lists) : 0;
  const best = new Float64Array(corpusSize * NEIGHBORHOOD).fill(unseen);
  for (let entry = 0; entry < sums.length; entry++) {
    keepBest(best, texts[entry], sums[entry] / PERFECT);
  }
  const hubness = new Float64Array(corpusSize);
  for (let at = 0; at < best.length; at++) {
    hubness[Math.floor(at / NEIGHBORHOOD)] += best[at] / NEIGHBORHOOD;
  }
  return hubness;
}

/** The median over the queries that have one. */
function usualFourthBest({ sums, length }: NeighborLists): number {
  const fourths: number[] = [];
  for (let at = NEIGHBORHOOD - 1; at < sums.length; at += length) {
    if (sums[at] > 0) fourths.push(sums[at]);
  }
  return (Int32Array.from(fourths).sort()[fourths.length >> 1] ?? 0) / PERFECT;
}

async function hubnessInCorpus(
  { texts: listed, sums }: NeighborLists,
  corpus: readonly EncodedText[],
  options: Engine & Control,
): Promise<Float64Array> {
  const candidates = [...new Set(listed.filter((_, entry) => sums[entry] > 0))];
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
    const sum = others.reduce((total, { association }) => total + association, 0);
    hubness[candidates[position]] = sum / (others.length || 1);
  }
  return hubness;
}

function hasWords(text: EncodedText): boolean {
  return text.words.length > 0;
}
