import type { Control } from "@clsts/kernels";
import type { EncodedText } from "@clsts/scorers";
import type { Engine } from "../engine.js";
import type { NeighborLists } from "../neighbor-lists.js";
import { stage } from "../progress.js";
import { bestByScore, type Candidates, scoreByScorer, toMatches } from "../rescore.js";
import type { SearchResult } from "../result.js";
import { collectShortlists } from "../shortlist/collect.js";
import { flattenTexts } from "../shortlist/flat-texts.js";
import { PreparedCorpus } from "../shortlist/prepared-corpus.js";
import { QueryRuns } from "../shortlist/query-runs.js";
import { scoreByWeighted } from "../shortlist/weighted-scores.js";
import { findNeighbors, type Neighbors } from "../table/find-neighbors.js";
import type { Workload } from "../workload.js";
import { hubnessOfListed } from "./hubness.js";
import { choosePenalty } from "./penalty.js";
import { rankByMargin } from "./rank.js";

const SHORTLIST = 16;
/** Another scorer's best matches are often further down, and so are a transformer's by margin. */
const LONG_SHORTLIST = 32;

/** What a search by margin needs of a corpus, whether it was given as texts or as an index. */
export interface Searchable {
  readonly prepared: PreparedCorpus;
  /** In place of the guesses. */
  allPairs?(length: number, engine: Engine & Control): Promise<Neighbors>;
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
  const penalty = await choosePenalty(queries, lists, {
    count: corpus.count,
    best: all?.bestOfCorpus,
    measure: async () => ({ side: corpus, hubness: await hubness(lists) }),
  });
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
      : (length, listing) => findNeighbors(workload, length, listing),
    hubness: (lists) => hubnessOfListed(lists, corpus, { ...engine, onProgress: undefined }),
    rerank: engine.reranks
      ? (candidates, scoring) => scoreByScorer(workload, candidates, scoring)
      : undefined,
  };
}

/** False for a transformer's texts, whose every word has a vector of its own. */
function hasVocabulary(texts: readonly EncodedText[]): boolean {
  return texts.some(({ words }) => words.some(({ rank, id }) => (rank ?? id) !== undefined));
}
