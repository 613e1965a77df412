// Some texts are fairly close to everything. A margin takes that advantage away.

import type { Control } from "@clsts/kernels";
import type { EncodedText } from "@clsts/scorers";
import type { Engine } from "../engine.js";
import type { NeighborLists } from "../neighbor-lists.js";
import { keepBest, meanOfBest, NEIGHBORHOOD } from "../neighbor-lists.js";
import { PERFECT } from "../shares.js";
import { findNeighbors } from "../table/find-neighbors.js";
import type { Penalty } from "./rank.js";

/**
 * A text's four best in a sample of its own corpus are mostly its paraphrases, which gained nothing
 * on the tuning sets, so a wider neighbourhood is taken.
 */
const SAMPLE = 1024;
const WIDE_NEIGHBORHOOD = 64;

/** Only a text and its copies come this close. */
const COPY = 0.999;

/** A text on few shortlists has unseen neighbours. They count as this share of a usual fourth best. */
const UNSEEN = 0.9;

/** For each corpus text in turn, its four best associations with the queries that list it. */
function bestOfCorpus(lists: NeighborLists, corpusSize: number): Float64Array {
  const { texts, sums, length } = lists;
  const unseen = length < corpusSize ? UNSEEN * usualFourthBest(lists) : 0;
  const best = new Float64Array(corpusSize * NEIGHBORHOOD).fill(unseen);
  for (let entry = 0; entry < sums.length; entry++) {
    keepBest(best, texts[entry], sums[entry] / PERFECT);
  }
  return best;
}

/** The median over the queries that have one. */
function usualFourthBest({ sums, length }: NeighborLists): number {
  const fourths: number[] = [];
  for (let at = NEIGHBORHOOD - 1; at < sums.length; at += length) {
    if (sums[at] > 0) fourths.push(sums[at]);
  }
  return (new Int32Array(fourths).sort()[fourths.length >> 1] ?? 0) / PERFECT;
}

/**
 * The mean of a text's four best associations with the queries. A text's later copies fall off the
 * ends of lists and would seem less of a hub, so the first one stands for them all.
 */
export function hubnessAmongQueries(lists: NeighborLists, corpusSize: number): Penalty {
  const best = bestOfCorpus(lists, corpusSize);
  return (_query, _text, firstTied) => meanOfBest(best, firstTied);
}

/** For each of `texts`, its mean association with its closest in a sample of `corpus`. */
export async function hubnessInCorpus(
  texts: readonly EncodedText[],
  corpus: readonly EncodedText[],
  { sample: size = SAMPLE, ...options }: Engine & Control & { sample?: number },
): Promise<Float32Array> {
  const usable = corpus.filter(hasWords);
  if (usable.length === 0) return new Float32Array(texts.length);
  const stride = Math.ceil(usable.length / size);
  const sample = usable.filter((_, index) => index % stride === 0);
  // The same share of any sample, so that values from samples of different sizes compare.
  const closest = Math.ceil((WIDE_NEIGHBORHOOD * size) / SAMPLE);
  const { lists } = await findNeighbors({ queries: texts, corpus: sample }, closest, options);
  return new Float32Array(texts.length).map((_, text) => {
    const sums = lists.sums.subarray(text * closest, (text + 1) * closest);
    const others = sums.filter((sum) => sum > 0 && sum / PERFECT < COPY);
    return others.reduce((total, sum) => total + sum / PERFECT, 0) / (others.length || 1);
  });
}

/** `hubnessInCorpus` for the texts that are on a list, and 0 for the rest. */
export async function hubnessOfListed(
  { texts, sums }: NeighborLists,
  corpus: readonly EncodedText[],
  options: Engine & Control,
): Promise<Float32Array> {
  const listed = [...new Set(texts.filter((_, entry) => sums[entry] > 0))];
  const own = await hubnessInCorpus(
    listed.map((text) => corpus[text]),
    corpus,
    options,
  );
  const hubness = new Float32Array(corpus.length);
  for (const [place, text] of listed.entries()) hubness[text] = own[place];
  return hubness;
}

export function hasWords(text: EncodedText): boolean {
  return text.words.length > 0;
}
