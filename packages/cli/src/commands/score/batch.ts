import type { OutputFlags } from "../../options/output.js";
import { rendererOf } from "../../output/print.js";
import {
  linesWithoutScore,
  openPairScorer,
  type PairColumns,
  type PairScoring,
} from "../../scoring/score-pairs.js";
import { openScorer } from "../../scoring/scorer.js";
import { scoreLayout } from "./layout.js";

/** A batch's results, ready to be printed. */
export interface PrintedBatch {
  bytes: Uint8Array;
  count: number;
  unscoredLines: number[];
  warnings: string[];
}

/**
 * Readies a thread to take batches of a table from their texts to their output. Every thread would
 * give the same warnings while it opens, so only one needs `onOpeningWarning`.
 */
export async function openBatchScorer(
  scoring: PairScoring<OutputFlags>,
  onOpeningWarning?: (message: string) => void,
) {
  const { flags } = scoring;
  const warnings: string[] = [];
  const score = await openPairScorer(scoring, await openScorer(flags), (message) => {
    warnings.push(message);
  });
  for (const message of warnings.splice(0)) onOpeningWarning?.(message);
  const { render } = rendererOf(scoreLayout({ alone: false, explain: flags.explain }), flags);
  return async (columns: PairColumns): Promise<PrintedBatch> => {
    const scored = await score(columns);
    return {
      bytes: Buffer.from(scored.map(render).join("")),
      count: scored.length,
      unscoredLines: linesWithoutScore(scored),
      warnings: warnings.splice(0),
    };
  };
}
