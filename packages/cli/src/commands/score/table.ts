import { statSync } from "node:fs";
import { onceForEach } from "@clsts/languages/node";
import type { Scorer } from "@clsts/scorers";
import { type Pairs, readPairs } from "../../input/pairs.js";
import { hasTranslationName, readTranslatedPairs } from "../../input/translations.js";
import { limitHeapGrowth } from "../../limit-heap.js";
import { limitInlining } from "../../limit-inlining.js";
import type { InputFlags } from "../../options/input.js";
import type { OutputFlags } from "../../options/output.js";
import { showProgress, warn } from "../../output/messages.js";
import { usesOnlyPacks } from "../../scoring/encoders.js";
import { pairBatches } from "../../scoring/pair-batches.js";
import {
  type PairScoring,
  type ScoredPair,
  scorePairs,
  sideNames,
  Unscored,
} from "../../scoring/score-pairs.js";
import { openScorer } from "../../scoring/scorer.js";
import { scoreBatches } from "./threads.js";

type Flags = PairScoring<InputFlags & OutputFlags>["flags"];

/** The results for a file of pairs, either as they are or ready to be printed. */
export async function* scoreTable(
  path: string,
  flags: Flags,
): AsyncGenerator<ScoredPair[] | Uint8Array> {
  limitHeapGrowth();
  limitInlining();
  const pairs = await (hasTranslationName(path) ? readTranslatedPairs : readPairs)(path, flags);
  // `prepare` has to see all pairs, and vector files and models are too large to load again.
  const scorer = usesOnlyPacks(flags) ? await openScorer(flags) : undefined;
  if (!scorer || scorer.prepare) return yield* scorePairs(pairs, flags);
  const stats = path === "-" ? undefined : statSync(path, { throwIfNoEntry: false });
  yield* scoreOnThreads(pairs, flags, scorer, stats?.isFile() ? stats.size : 0);
}

async function* scoreOnThreads(
  { name = "", batches }: Pairs,
  flags: Flags,
  scorer: Scorer,
  fileBytes: number,
): AsyncGenerator<Uint8Array> {
  const onProgress = showProgress("Pairs scored:");
  const warnOnce = onceForEach(sideNames(name), warn);
  const unscored = new Unscored();
  let done = 0;
  const results = scoreBatches(pairBatches(batches, flags), { name, flags }, scorer, fileBytes);
  try {
    for await (const { bytes, count, unscoredLines, warnings } of results) {
      warnings.forEach(warnOnce);
      unscored.add(unscoredLines);
      yield bytes;
      done += count;
      onProgress(done);
    }
  } finally {
    // A read may be under way, and a silent pipe would keep the process alive.
    if (name === "standard input") process.stdin.destroy();
  }
  unscored.report(name, done);
}
