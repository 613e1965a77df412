import type { PairReadings } from "@clsts/languages/node";
import { meaning, type Scorer } from "@clsts/scorers";
import { PairQueue, type QueuedScores } from "@clsts/scorers/internal";
import type { OutputFlags } from "../../options/output.js";
import { rendererOf } from "../../output/print.js";
import {
  linesWithoutScore,
  openPairScorer,
  type PairColumns,
  type PairScoring,
  type ScoredPair,
} from "../../scoring/score-pairs.js";
import { openScorer } from "../../scoring/scorer.js";
import { scoreLayout } from "./layout.js";

/** A batch's results, ready to be printed. */
export interface PrintedBatch {
  bytes: Uint8Array;
  count: number;
  /** How many of the pairs the queue scored. */
  queued: number;
  unscoredLines: number[];
  warnings: string[];
}

/** Starts on a batch, and gives what finishes it. */
export type BatchScorer = (columns: PairColumns) => Promise<() => Promise<PrintedBatch>>;

/**
 * Readies a thread to take batches of a table from their texts to their output. Every thread would
 * give the same warnings while it opens, so only one needs `onOpeningWarning`.
 */
export async function openBatchScorer(
  scoring: PairScoring<OutputFlags>,
  onOpeningWarning?: (message: string) => void,
): Promise<BatchScorer> {
  const { flags } = scoring;
  const warnings: string[] = [];
  const scorer = await openScorer(flags);
  const { score, encoder } = await openPairScorer(scoring, scorer, (message) => {
    warnings.push(message);
  });
  for (const message of warnings.splice(0)) onOpeningWarning?.(message);
  const { render } = rendererOf(scoreLayout({ alone: false, explain: flags.explain }), flags);
  const queue = isForQueue(scorer, flags) ? PairQueue.open(...encoder.usual) : undefined;
  const languages: ScoredPair["languages"] = [...encoder.languages];

  return async (columns) => {
    const readings = await encoder.readingsOf(columns.sources, columns.targets);
    const finish = queue?.add(columns.sources, columns.targets, (at) =>
      readings.every((side, which) => side[at].length === 1 && side[at][0] === languages[which]),
    );
    return async () => {
      const found = finish?.();
      const rest = found ? undecided(columns, readings, found) : { ...columns, readings };
      const others = rest.lines.length > 0 ? await score(rest) : [];
      const scored = found ? merge(columns, found, languages, others) : others;
      return {
        bytes: Buffer.from(scored.map(render).join("")),
        count: scored.length,
        queued: scored.length - others.length,
        unscoredLines: linesWithoutScore(others),
        warnings: warnings.splice(0),
      };
    };
  };
}

/** A `PairQueue` gives the default scorer's scores, and nothing else. */
export function isForQueue(scorer: Scorer, flags: PairScoring["flags"]): boolean {
  return scorer === meaning && !flags.explain && !flags.dropFrequent;
}

export function inOneGo(start: BatchScorer): (columns: PairColumns) => Promise<PrintedBatch> {
  return async (columns) => (await start(columns))();
}

function undecided(
  { lines, sources, targets }: PairColumns,
  readings: PairReadings,
  { scores }: QueuedScores,
): PairColumns {
  const places: number[] = [];
  for (let at = 0; at < scores.length; at++) if (Number.isNaN(scores[at])) places.push(at);
  const pick = <Item>(column: readonly Item[]) => places.map((at) => column[at]);
  return {
    lines: pick(lines),
    sources: pick(sources),
    targets: pick(targets),
    readings: [pick(readings[0]), pick(readings[1])],
  };
}

function merge(
  { lines, sources, targets }: PairColumns,
  { scores, coverages }: QueuedScores,
  languages: ScoredPair["languages"],
  others: readonly ScoredPair[],
): ScoredPair[] {
  let next = 0;
  return lines.map((line, at): ScoredPair => {
    if (Number.isNaN(scores[at])) return others[next++];
    const coverage: ScoredPair["coverage"] = [coverages[2 * at], coverages[2 * at + 1]];
    const [source, target, score] = [sources[at], targets[at], scores[at]];
    return {
      line,
      source,
      target,
      score,
      coverage,
      languages,
      links: undefined,
      differences: undefined,
    };
  });
}
