import { FIRST_BATCH, onceForEach } from "@clsts/languages";
import type { TextPair } from "@clsts/training";
import { assertOptions, assertPairs } from "./arguments.js";
import { loadThreads, type ThreadsOption } from "./hosting.js";
import type { ScoreOptions, ScoreResult } from "./score.js";
import {
  type Batch,
  type Briefing,
  openBatches,
  type ScoredBatch,
  SIDE_NAMES,
} from "./score-batch.js";
import { chooseScorer, SCORING_OPTIONS } from "./scoring.js";

export interface ScorePairsOptions extends Omit<ScoreOptions, "lightDetection">, ThreadsOption {}

interface Threads {
  assertThreads(threads: number): void;
  scoreOnThreads(batches: Batch[], briefing: Briefing, threads: number): AsyncIterable<ScoredBatch>;
}

/**
 * As `score` for each pair of a list, and much sooner. The first pairs show which languages to
 * expect, and a pair that is too long gets a warning and no score. `threads` has effect only
 * without `packs`, and with `from`, `to` and `scorer` given by name or left out.
 *
 * @example
 * await scorePairs([{ source: "El perro duerme", target: "The dog is asleep" }]);
 *
 * @throws The codes of {@link ScoringOptions}.
 */
export async function scorePairs(
  pairs: readonly TextPair[],
  options: ScorePairsOptions = {},
): Promise<ScoreResult[]> {
  assertOptions(options, { ...SCORING_OPTIONS, explain: true, threads: true });
  assertPairs(pairs);
  const { threads = 1, onWarning, signal, from, to, scorer, explain, packs } = options;
  const inNode = threads === 1 ? undefined : await loadThreads<Threads>();
  inNode?.assertThreads(threads);
  const { prepare } = await chooseScorer(options);
  if (pairs.length === 0) return [];
  const batches = batchesOf(pairs, prepare ? pairs.length : FIRST_BATCH);
  const isShared =
    inNode && !packs && [from, to, scorer].every((value) => typeof value !== "object");
  const briefing = {
    sample: batches[0],
    options: { from, to, scorer, explain, packs, signal: isShared ? undefined : signal },
    warns: onWarning !== undefined,
  };
  const scored = isShared
    ? inNode.scoreOnThreads(batches, briefing, threads)
    : scoreHere(batches, briefing);

  const all: ScoreResult[][] = [];
  const warn = onceForEach(SIDE_NAMES, (message) => onWarning?.(message));
  for await (const { results, warnings } of scored) {
    signal?.throwIfAborted();
    warnings.forEach(warn);
    all.push(results);
  }
  return all.flat();
}

function batchesOf(pairs: readonly TextPair[], size: number): Batch[] {
  return Array.from({ length: Math.ceil(pairs.length / size) }, (_, at) => {
    const own = pairs.slice(at * size, (at + 1) * size);
    const [sources, targets] = [own.map(({ source }) => source), own.map(({ target }) => target)];
    return { first: at * size, sources, targets };
  });
}

async function* scoreHere(batches: Batch[], briefing: Briefing): AsyncGenerator<ScoredBatch> {
  const score = await openBatches(briefing);
  for (const batch of batches) {
    yield await score(batch);
    // Lets a page stay alive, and an abort arrive.
    await new Promise((resolve) => (globalThis.setImmediate ?? setTimeout)(resolve));
  }
}
