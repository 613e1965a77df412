// `searchOn`, step by step. A query's shortlist and scores depend on no other query. Its margins do.
// Shards are encoded by packs, whose words all have ranks, so `allPairs` has no step here.

import { coverage, type EncodedText, weighted } from "@clsts/scorers";
import { searchExactly } from "../exact/search-exactly.js";
import { checkLengths } from "../limits.js";
import { hubnessOfListed } from "../margin/hubness.js";
import { choosePenalty, isFullBatch } from "../margin/penalty.js";
import { rankByMargin } from "../margin/rank.js";
import { shortlistLength } from "../margin/search-by-margin.js";
import { joinLists } from "../neighbor-lists.js";
import { bestByScore, type Candidates, scoreByScorer, toMatches } from "../rescore.js";
import { collectShortlists } from "../shortlist/collect.js";
import { flattenTexts } from "../shortlist/flat-texts.js";
import { PreparedCorpus } from "../shortlist/prepared-corpus.js";
import { QueryRuns } from "../shortlist/query-runs.js";
import { scoreByWeighted } from "../shortlist/weighted-scores.js";
import { partsOf, rangeOf, type SearchPlan, type SideNumber } from "./plan.js";
import { type Results, readParts } from "./results.js";
import { once, type Site, wholeSides } from "./site.js";

export function searchSteps(plan: SearchPlan, site: Site) {
  const { engine, read } = site;
  const { top, sizes } = plan;
  const reranks = engine.scorer !== weighted;
  const length = shortlistLength(top, sizes[1], reranks);
  const whole = wholeSides(plan, { ...site, encode });
  const prepared = once(async () =>
    PreparedCorpus.from(await readParts(read, "segment", partsOf(plan, 1)), engine),
  );
  const allCandidates = once(() => read("margins", 0));

  async function encode(side: SideNumber, part: number): Promise<EncodedText[]> {
    const texts = await site.encode(side, part);
    checkLengths(texts, side === 0 ? "query" : "corpus", rangeOf(plan, side, part)[0]);
    return texts;
  }

  /** Encodes no more queries than it takes to see that they are a full batch. */
  async function leadingQueries(): Promise<EncodedText[]> {
    let queries: EncodedText[] = [];
    for (const part of partsOf(plan, 0)) {
      queries = queries.concat(await encode(0, part));
      if (isFullBatch(queries)) break;
    }
    return queries;
  }

  return {
    async segment(part: number): Promise<Results["segment"]> {
      return flattenTexts(await encode(1, part));
    },

    async shortlist(part: number): Promise<Results["shortlist"]> {
      const queries = new QueryRuns(await encode(0, part));
      return collectShortlists(await prepared(), queries, length, engine);
    },

    async margins(): Promise<Results["margins"]> {
      const lists = joinLists(await readParts(read, "shortlist", partsOf(plan, 0)));
      const penalty = await choosePenalty(await leadingQueries(), lists, {
        count: sizes[1],
        measure: async () => ({
          hubness: await hubnessOfListed(lists, await whole.sides[1](), engine),
          side: (await prepared()).workspace.corpus,
        }),
      });
      return rankByMargin(lists, penalty, reranks ? length : top);
    },

    async score(part: number): Promise<Results["score"]> {
      const candidates = candidatesIn(await allCandidates(), rangeOf(plan, 0, part));
      if (reranks) {
        const [workload, briefed] = await whole.shard(part);
        const scores = await scoreByScorer(workload, candidates, briefed);
        const matches = bestByScore(toMatches(candidates, scores), top);
        return { matches, coverages: workload.queries.map(coverage), scored: scores.length };
      }
      const queries = await encode(0, part);
      const runs = new QueryRuns(queries);
      const scores = await scoreByWeighted(await prepared(), runs, candidates, engine);
      const matches = toMatches(candidates, scores);
      return { matches, coverages: queries.map(coverage), scored: scores.length };
    },

    async exact(part: number): Promise<Results["exact"]> {
      if (sizes[1] === 0) {
        const queries = await encode(0, part);
        return { matches: queries.map(() => []), coverages: queries.map(coverage), scored: 0 };
      }
      const [workload, briefed] = await whole.shard(part);
      const { matches, statistics } = await searchExactly(workload, top, briefed);
      return { matches, coverages: workload.queries.map(coverage), scored: statistics.scored };
    },
  };
}

function candidatesIn({ starts, texts, margins }: Candidates, [first, end]: number[]): Candidates {
  const [from, to] = [starts[first], starts[end]];
  return {
    starts: starts.slice(first, end + 1).map((start) => start - from),
    texts: texts.subarray(from, to),
    margins: margins.subarray(from, to),
  };
}
