// IBM Model 1 (Brown et al. 1993), trained by expectation maximisation.

import { inputError } from "@clsts/errors";
import type { Control } from "@clsts/kernels";
import { fold, tokenize } from "@clsts/text";
import { assertCount, assertSameLength } from "../assertions.js";

/** For each folded source word, the probability of each folded target word. */
export type TranslationTable = ReadonlyMap<string, ReadonlyMap<string, number>>;

export interface IbmModel1Options extends Control {
  /** Default: 5. */
  readonly iterations?: number;
  /** Lower probabilities are left out of the result. Default: 0.01. */
  readonly minimumProbability?: number;
}

/** The empty word, which yields the target words that translate nothing. No token is spelled so. */
const EMPTY = "";

interface Estimate {
  probability: number;
  count: number;
}

type Estimates = Map<string, Map<string, Estimate>>;

/**
 * Learns P(target word | source word) from parallel lines, starting from uniform probabilities.
 * Time and memory grow with the product of each pair's lengths, so give sentences, not documents.
 *
 * @throws `CLSTS_INVALID_EVALUATION` for unequal lengths or a wrong option. No lines give an empty
 * table.
 */
export function trainIbmModel1(
  sources: readonly string[],
  targets: readonly string[],
  { iterations = 5, minimumProbability = 0.01, signal, onProgress }: IbmModel1Options = {},
): TranslationTable {
  assertSameLength({ "source lines": sources.length, "target lines": targets.length });
  assertCount(iterations, "iterations");
  if (!(minimumProbability >= 0 && minimumProbability <= 1)) {
    const message = `minimumProbability is ${minimumProbability}. Give a probability from 0 to 1.`;
    throw inputError("CLSTS_INVALID_EVALUATION", message);
  }
  const estimates: Estimates = new Map();
  // For each target token, the estimates of the source tokens that may have yielded it.
  const choices = sources.flatMap((line, index) => {
    const origins = [EMPTY, ...formsOf(line)];
    return formsOf(targets[index]).map((target) =>
      origins.map((source) => estimateOf(estimates, source, target)),
    );
  });
  for (let iteration = 1; iteration <= iterations; iteration++) {
    signal?.throwIfAborted();
    for (const choice of choices) shareOutCount(choice);
    for (const row of estimates.values()) normalizeCounts([...row.values()]);
    onProgress?.(iteration, iterations);
  }
  estimates.delete(EMPTY);
  return new Map(
    [...estimates].map(([source, row]) => [source, likelyIn(row, minimumProbability)]),
  );
}

function formsOf(line: string): string[] {
  return tokenize(line).map((token) => fold(token.text));
}

function estimateOf(estimates: Estimates, source: string, target: string): Estimate {
  const row = estimates.get(source) ?? new Map<string, Estimate>();
  // Any constant is a uniform start, as the first expectation step divides it out.
  const estimate = row.get(target) ?? { probability: 1, count: 0 };
  estimates.set(source, row.set(target, estimate));
  return estimate;
}

/** The expectation step for one target token. */
function shareOutCount(choice: readonly Estimate[]): void {
  const total = choice.reduce((sum, { probability }) => sum + probability, 0);
  for (const estimate of choice) estimate.count += estimate.probability / total;
}

/** The maximisation step for one source word. */
function normalizeCounts(row: readonly Estimate[]): void {
  const total = row.reduce((sum, { count }) => sum + count, 0);
  for (const estimate of row) {
    estimate.probability = estimate.count / total;
    estimate.count = 0;
  }
}

function likelyIn(row: Map<string, Estimate>, minimumProbability: number): Map<string, number> {
  const likely = [...row].filter(([, { probability }]) => probability >= minimumProbability);
  return new Map(likely.map(([target, { probability }]) => [target, probability]));
}
