import { availableParallelism } from "node:os";
import { singleThread } from "@clsts/kernels/internal";
import { createPool } from "@clsts/kernels/node/internal";
import { loadScorer, type Scorer, type ScorerRequest } from "@clsts/scorers";
import type { Engine, Workload } from "../engine.js";
import { inputError } from "../errors.js";
import { type Briefing, packTexts } from "./briefing.js";

/** Below these numbers of pairs, a search is over before a worker has started. */
const PAIRS_FOR_WORKERS = 1_000_000;
const EXACT_PAIRS_FOR_WORKERS = 20_000;

export interface ThreadOptions {
  /** Each thread loads the scorer for itself, so it is described, not passed. */
  scorer?: ScorerRequest;
  /** The most threads to use, the calling one included. One for each core by default. */
  threads?: number;
}

/** Runs `work` with an engine that suits the size of the texts, and then stops its workers. */
export async function withThreads<Result>(
  {
    queries,
    corpus,
    pairs = queries.length * corpus.length,
  }: Omit<Workload, "scorer"> & { pairs?: number },
  options: ThreadOptions & { exact?: boolean },
  work: (engine: Engine & { scorer: Scorer }) => Promise<Result>,
): Promise<Result> {
  const { threads = availableParallelism(), scorer: request = {} } = options;
  if (!Number.isInteger(threads) || threads < 1) {
    throw inputError(
      "CLSTS_INVALID_OPTION",
      `threads must be a whole number from 1 up, not ${threads}.`,
    );
  }
  const scorer = await loadScorer(request);
  const isSmall = pairs < (options.exact ? EXACT_PAIRS_FOR_WORKERS : PAIRS_FOR_WORKERS);
  if (threads === 1 || isSmall) {
    return work({ scorer, runner: singleThread });
  }

  const pool = createPool(new URL("./search-worker.js", import.meta.url), threads);
  let isBriefed = false;
  const brief = (): void => {
    if (isBriefed) return;
    isBriefed = true;
    const briefing = { queries: packTexts(queries), corpus: packTexts(corpus), scorer: request };
    pool.broadcast("brief", briefing satisfies Briefing);
  };
  try {
    return await work({ scorer, runner: pool, brief });
  } finally {
    await pool.close();
  }
}
