// From scores to the cells of a table. Correlations are ×100, as in the paper.

import type { ResultCell } from "@clsts/eval";
import { bootstrapInterval, pairedSignificance, pearson, spearman } from "@clsts/eval";
import { isUndefinedFigure } from "@clsts/eval/internal";
import type { RatedSet, Scores } from "./measure.js";

/** Stands where scores are too few or all equal, so that one such scorer does not end the run. */
const UNDEFINED = "undefined";

type Outcome = readonly [score: number, gold: number];

function percentOf(correlation: typeof pearson) {
  return (outcomes: readonly Outcome[]) =>
    100 *
    correlation(
      outcomes.map(([score]) => score),
      outcomes.map(([, gold]) => gold),
    );
}

export const PEARSON = percentOf(pearson);
export const SPEARMAN = percentOf(spearman);

/** A correlation with its bootstrap interval, and the number of scored pairs that it is over. */
export function correlationCells(
  set: RatedSet,
  scores: Scores | undefined,
  statistic = PEARSON,
): [correlation: ResultCell, scored: ResultCell] {
  if (!scores) return [null, null];
  const outcomes = outcomesOf(set, scores);
  const interval = ifDefined(outcomes, () => bootstrapInterval(outcomes, statistic));
  if (!interval) return [UNDEFINED, outcomes.length];
  const { estimate, low, high } = interval;
  return [{ estimate, low, high }, outcomes.length];
}

/** The gap in Pearson on the pairs that both systems scored, their number, p, and the verdict. */
export function differenceCells(set: RatedSet, first: Scores, second: Scores): ResultCell[] {
  const ours = outcomesOf(set, first, second);
  const theirs = outcomesOf(set, second, first);
  const test = ifDefined(ours, () => pairedSignificance(ours, theirs, PEARSON));
  if (!test) return [UNDEFINED, ours.length, UNDEFINED, UNDEFINED];
  const { estimate, low, high, p, significant } = test;
  return [{ estimate, low, high }, ours.length, p, significant ? "yes" : "no"];
}

export function percent(share: number | null | undefined): number | null {
  return typeof share === "number" ? 100 * share : null;
}

function outcomesOf({ pairs }: RatedSet, scores: Scores, rival = scores): Outcome[] {
  return scores.flatMap((score, pair): Outcome[] =>
    score === null || rival[pair] === null ? [] : [[score, pairs[pair].gold]],
  );
}

function ifDefined<Figure>(outcomes: readonly Outcome[], work: () => Figure): Figure | undefined {
  try {
    return outcomes.length < 2 ? undefined : work();
  } catch (error) {
    if (isUndefinedFigure(error)) return undefined;
    throw error;
  }
}
