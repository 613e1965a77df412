import { choosePairEncoder, comparePairs } from "@clsts/languages";
import { isTooLongError } from "@clsts/scorers/internal";
import type { ScoreOptions, ScoreResult } from "./score.js";
import { chooseScorer } from "./scoring.js";

export const SIDE_NAMES = ["The list of sources", "The list of targets"];

/** Pairs that follow each other in a list, from the position `first` on. */
export interface Batch {
  first: number;
  sources: string[];
  targets: string[];
}

export interface Briefing {
  /** The batch that shows the languages. */
  sample: Batch;
  options: ScoreOptions;
  /** Checking a given language loads the detector, which is in vain if nobody hears of it. */
  warns: boolean;
}

export interface ScoredBatch {
  results: ScoreResult[];
  warnings: string[];
}

/** Readies a thread for the batches of `scorePairs`. */
export async function openBatches({ sample, options, warns }: Briefing) {
  const warnings: string[] = [];
  const scorer = await chooseScorer(options);
  const encoder = await choosePairEncoder(
    { texts: sample.sources, name: SIDE_NAMES[0] },
    { texts: sample.targets, name: SIDE_NAMES[1] },
    { ...options, onWarning: warns ? (message) => warnings.push(message) : undefined },
  );
  return async (batch: Batch): Promise<ScoredBatch> => {
    function onError(error: unknown, at: number): void {
      if (!(error instanceof Error && isTooLongError(error))) throw error;
      warnings.push(`The pair at index ${batch.first + at} is skipped. ${error.message}`);
    }
    const { explain } = options;
    const results = await comparePairs(encoder, batch, { scorer, explain, onError });
    return { results, warnings: warnings.splice(0) };
  };
}
