// How much a workspace has to hold.
import { PANEL, roundUp } from "@clsts/kernels/internal";
import type { Corpus } from "../corpus/corpus.js";
import type { Engine } from "../engine.js";
import { lengthOf } from "../layout/columns.js";
import type { Texts } from "../layout/texts.js";
import { depthOf } from "../layout/words.js";

/** The queries, or the query words, that one step compares with all the columns. */
export const BATCH = 64;

/** From about this many passages, postings find a query's candidates sooner than pooled vectors do. */
const PASSAGES_FOR_POSTINGS = 2 ** 17;

/** A group holds this many tokens, or the longest passage's. */
const GROUP_TOKENS = 1024;

/** Room is left for queries of this size, and for the corpus to grow by this factor. */
const QUERIES = { words: 256, trigrams: 2048, vocabulary: 1024 };
const SLACK = 1.25;

export interface Size {
  readonly byPostings: boolean;
  readonly simd?: boolean;
  readonly depth: number;
  readonly threads: number;
  readonly words: number;
  readonly passages: number;
  readonly columns: number;
  readonly trigrams: number;
  /** The most words and trigrams in one query, and the distinct words of all. */
  readonly queryWords: number;
  readonly queryTrigrams: number;
  readonly queryVocabulary: number;
  readonly groupTokens: number;
}

export function sizeFor({ passages, size }: Corpus, queries: Texts, engine: Engine): Size {
  const { runner, simd, passagesForPostings = PASSAGES_FOR_POSTINGS } = engine;
  const { words, count, longest } = passages;
  let listed = 0;
  if (size >= passagesForPostings)
    for (let at = 0; at < words.count; at++) listed += words.listed[at];
  return {
    byPostings: listed > 0,
    simd,
    depth: depthOf(words.dimensions || 1),
    threads: runner.threads,
    words: words.count,
    passages: count,
    columns: listed || count,
    trigrams: words.trigramStarts[words.count],
    queryWords: queries.longest,
    queryTrigrams: mostTrigrams(queries),
    queryVocabulary: queries.words.count,
    groupTokens: longest,
  };
}

function mostTrigrams({ count, starts, members, words }: Texts): number {
  const spellings = { starts: words.trigramStarts };
  let most = 0;
  for (let text = 0; text < count; text++) {
    let own = 0;
    for (let at = starts[text]; at < starts[text + 1]; at++)
      own += lengthOf(spellings, members[at]);
    most = Math.max(most, own);
  }
  return most;
}

export function holds(size: Size, needed: Size): boolean {
  return (Object.keys(needed) as (keyof Size)[]).every((name) =>
    name === "byPostings" || name === "simd" || name === "depth"
      ? size[name] === needed[name]
      : size[name] >= needed[name],
  );
}

export function withSlack(size: Size): Size {
  const grown = (count: number): number => roundUp(SLACK * count + 1, BATCH);
  return {
    ...size,
    words: grown(size.words),
    passages: grown(size.passages),
    columns: grown(size.columns),
    trigrams: grown(size.trigrams),
    queryWords: roundUp(Math.max(QUERIES.words, size.queryWords), PANEL),
    queryTrigrams: Math.max(QUERIES.trigrams, grown(size.queryTrigrams)),
    queryVocabulary: Math.max(QUERIES.vocabulary, grown(size.queryVocabulary)),
    groupTokens: roundUp(Math.max(GROUP_TOKENS, size.groupTokens), 4),
  };
}
