import { inputError } from "@clsts/errors";
import type { VectorTable } from "@clsts/vectors";
import { checkOptions, type FitMappingOptions, fitMapping } from "../fit-mapping.js";
import type { Mapping } from "../mapping.js";
import { balancePairs, type WordPair } from "../pairs.js";
import { firstDistinctRows, isUsable, rowOf } from "../rows.js";
import { standardize } from "../unit-vectors.js";
import { leastConfidence } from "./confidence.js";
import { MAXIMUM_CANDIDATES, REFINEMENT_ROUNDS, refinePairs } from "./refine.js";
import { areWeak, type SelfLearningStart, seedsFor, UNSUPERVISED_STARTS } from "./seeds.js";
import { warmUp, warmUpSteps } from "./warm-up.js";

export interface SelfLearnOptions extends FitMappingOptions {
  /** Where the first pairs come from, or the pairs themselves. Default `identical`. */
  readonly start?: SelfLearningStart | readonly WordPair[];
}

/** A mapping from self-learning, and how far to trust it. */
export interface SelfLearned {
  readonly mapping: Mapping;
  /** The induced pairs: frequent words that are each other's best match by CSLS. */
  readonly pairs: WordPair[];
  /** How many pairs were given or found by spelling. None for the unsupervised starts. */
  readonly seeds: number;
  /** How clearly words that were not fitted on find a match: 0 is chance, and 1 is exact copies. */
  readonly confidence: number;
  /** Whether the confidence is so low that the mapping is probably useless. */
  readonly failed: boolean;
}

/** With fewer, neither a neighbourhood nor a held-out share means anything. */
const MINIMUM_WORDS = 20;
/** A round of refinement takes about as long as this many steps of the warm-up. */
const ROUND_STEPS = 40;

/**
 * Learns a mapping from few word pairs or none. Both tables must list frequent words first.
 * It can fail on any input, so look at `failed`. Throws as `fitMapping` does, and
 * `CLSTS_TOO_FEW_PAIRS` if the start gives no pairs or a table is empty or tiny.
 *
 * @example
 * const { mapping, failed } = selfLearn(german, english, { start: "identical" });
 */
export function selfLearn(
  source: VectorTable,
  target: VectorTable,
  options: SelfLearnOptions = {},
): SelfLearned {
  const { start = "identical", seed = 1, signal, onProgress, ...fitOptions } = options;
  checkOptions(fitOptions);
  signal?.throwIfAborted();
  const seeds = seedsFor(start, source, target);
  const vocabularies = {
    sourceRows: matchableRows(source),
    targetRows: matchableRows(target),
    source: standardize(source.vectors),
    target: standardize(target.vectors),
  };
  const isWeak = areWeak(seeds, source, target);
  const unsupervised = typeof start === "string" ? UNSUPERVISED_STARTS[start] : undefined;

  const total = (isWeak ? warmUpSteps(unsupervised) : 0) + (REFINEMENT_ROUNDS + 1) * ROUND_STEPS;
  let done = 0;
  function advance(steps: number): void {
    signal?.throwIfAborted();
    done += steps;
    onProgress?.(done, total);
  }

  const first = { start: unsupervised, seeds };
  const found = isWeak ? warmUp(vocabularies, first, { seed, advance }) : [];
  const { pairs, confidence } = refinePairs(vocabularies, { found, seeds }, () =>
    advance(ROUND_STEPS),
  );
  const training = balancePairs([...pairs, ...seeds]);
  const mapping = fitMapping(source, target, training, { ...fitOptions, seed, signal });
  onProgress?.(total, total);
  const failed = confidence < leastConfidence(Math.min(source.dimensions, target.dimensions));
  return { mapping, pairs, seeds: seeds.length, confidence, failed };
}

function matchableRows({ vectors }: VectorTable): number[] {
  const distinct = firstDistinctRows(vectors, MAXIMUM_CANDIDATES);
  const rows = distinct.filter((row) => isUsable(rowOf(vectors, row)));
  if (rows.length >= MINIMUM_WORDS) return rows;
  throw inputError(
    "CLSTS_TOO_FEW_PAIRS",
    `Self-learning needs at least ${MINIMUM_WORDS} different vectors on each side, but one has ${rows.length}. Give larger tables, or fit on a dictionary alone.`,
  );
}
