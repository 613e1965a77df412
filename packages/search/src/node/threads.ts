import { availableParallelism } from "node:os";
import { singleThread } from "@clsts/kernels/internal";
import { loadScorer, type Scorer, type ScorerRequest } from "@clsts/scorers";
import type { Engine } from "../engine.js";
import { inputError } from "../errors.js";
import type { Workload } from "../workload.js";
import { startWorkers } from "./workers.js";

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
  texts: Omit<Workload, "scorer"> & { pairs?: number },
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
  const { pairs = texts.queries.length * texts.corpus.length } = texts;
  const isSmall = pairs < (options.exact ? EXACT_PAIRS_FOR_WORKERS : PAIRS_FOR_WORKERS);
  if (threads === 1 || isSmall) {
    return work({ scorer, runner: singleThread });
  }

  const { pool, brief } = startWorkers(threads, request);
  try {
    return await work({ scorer, runner: pool, brief: () => brief(texts) });
  } finally {
    await pool.close();
  }
}
