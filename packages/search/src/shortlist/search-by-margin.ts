import type { Control } from "@clsts/kernels";
import type { EncodedText } from "@clsts/scorers";
import type { Engine, Workload } from "../engine.js";
import { stage } from "../progress.js";
import { type Candidates, scoreByScorer, toMatches } from "../rescore.js";
import type { Match, SearchResult } from "../result.js";
import { type AllPairs, associateAllPairs, hasVocabulary } from "./all-pairs.js";
import { collectShortlists } from "./collect.js";
import { flattenTexts } from "./flat-texts.js";
import { hubnessAmongQueries, hubnessOfListed, isFullBatch, meanOfBest } from "./hubness.js";
import { type Penalty, penaliseLengths, rankByMargin } from "./margins.js";
import type { NeighborLists } from "./neighbor-lists.js";
import { PreparedCorpus } from "./prepared-corpus.js";
import { QueryRuns } from "./query-runs.js";
import { scoreByWeighted } from "./weighted-scores.js";

const SHORTLIST = 16;
/** Another scorer's best matches are often further down, and so are a transformer's by margin. */
const LONG_SHORTLIST = 32;

/** What a search by margin needs of a corpus, whether it was given as texts or as an index. */
export interface Searchable {
  readonly prepared: PreparedCorpus;
  /** In place of the guesses. */
  allPairs?(length: number, engine: Engine & Control): Promise<AllPairs>;
  /** For a small batch: how close each listed text is to the corpus's other texts. */
  hubness(lists: NeighborLists): Promise<ArrayLike<number>> | ArrayLike<number>;
  /** Scores with a scorer other than `weighted`, which then decides the order. */
  rerank?(candidates: Candidates, engine: Engine & Control): Promise<Float64Array>;
}

/** Shortlists by association, ranks by margin, and scores the best. */
export async function searchByMargin(
  queries: readonly EncodedText[],
  { prepared, allPairs, hubness, rerank }: Searchable,
  top: number,
  engine: Engine & Control,
): Promise<SearchResult> {
  const { corpus } = prepared.workspace;
  const split = rerank ? 0.3 : 0.7;
  const length = shortlistLength(top, corpus.count, (rerank ?? allPairs) !== undefined);
  const [first, second] = [stage(engine, 0, split), stage(engine, split, 1)];
  const runs = new QueryRuns(queries);
  const listing = { ...engine, ...first };
  const all = await allPairs?.(length, listing);
  const lists = all?.lists ?? (await collectShortlists(prepared, runs, length, listing));
  const amongQueries = (): Penalty =>
    all
      ? (_, text) => meanOfBest(all.bestOfCorpus, text)
      : hubnessAmongQueries(lists, corpus.count);
  const penalty = isFullBatch(queries)
    ? amongQueries()
    : penaliseLengths(await hubness(lists), queries, corpus);
  const candidates = rankByMargin(lists, penalty, rerank ? length : top);

  const scoring = { ...engine, ...second };
  const scores = await (rerank?.(candidates, scoring) ??
    scoreByWeighted(prepared, runs, candidates, scoring));
  const matches = toMatches(candidates, scores);
  const statistics = { pairs: queries.length * corpus.count, scored: scores.length };
  return { matches: rerank ? bestByScore(matches, top) : matches, statistics };
}

export function shortlistLength(top: number, corpusSize: number, isLong: boolean): number {
  return Math.min(Math.max(isLong ? LONG_SHORTLIST : SHORTLIST, 2 * top), corpusSize);
}

export function bestByScore(matches: Match[][], top: number): Match[][] {
  for (const list of matches) list.sort((a, b) => b.score - a.score || a.index - b.index);
  return matches.map((list) => list.slice(0, top));
}

/** The corpus of a workload, ready for its queries. */
export async function searchableTexts(
  workload: Workload,
  engine: Engine & Control & { reranks: boolean },
): Promise<Searchable> {
  const { queries, corpus } = workload;
  return {
    prepared: await PreparedCorpus.from([flattenTexts(corpus)], engine, queries),
    // The guesses were tuned for words' vectors, and save little beside a transformer's own time.
    allPairs: hasVocabulary(corpus)
      ? undefined
      : (length, listing) => associateAllPairs(workload, length, listing),
    hubness: (lists) => hubnessOfListed(lists, corpus, { ...engine, onProgress: undefined }),
    rerank: engine.reranks
      ? (candidates, scoring) => scoreByScorer(workload, candidates, scoring)
      : undefined,
  };
}
