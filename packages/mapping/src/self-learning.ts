import type { Matrix } from "@clsts/kernels";
import { type CslsOptions, mutualNeighbors } from "./csls.js";
import { balancePairs, checkPairs, type WordPair } from "./pairs.js";
import { project, rowOf, selectRows } from "./rows.js";
import {
  fitSharedSpace,
  type SeededLanguage,
  type SharedSpace,
  type SharedSpaceOptions,
} from "./shared-space.js";

export interface SelfLearningOptions extends SharedSpaceOptions, CslsOptions {
  /** How many times to find new pairs and fit again. Default 5. */
  readonly rounds?: number;
  /** How many of each language's most frequent words may form new pairs. Default 10,000. */
  readonly candidates?: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number, total: number) => void;
}

/**
 * Fits a shared space on the seeds, then again on the seeds together with the mutual neighbours
 * found in the last fit (Artetxe, Labaka and Agirre 2017). Every fit weighs its pairs with
 * `balancePairs`. Found pairs last one round only, so that early mistakes can be undone.
 */
export function learnSharedSpace(
  pivot: Matrix,
  languages: readonly SeededLanguage[],
  options: SelfLearningOptions = {},
): SharedSpace {
  const { rounds = 5, candidates = 10_000, signal, onProgress } = options;
  for (const { vectors, pairs } of languages) checkPairs({ source: vectors, target: pivot, pairs });
  const targetRows = firstDistinctRows(pivot, candidates);
  const sourceRows = languages.map(({ vectors }) => firstDistinctRows(vectors, candidates));

  function findPairs(space: SharedSpace): WordPair[][] {
    const targets = project(selectRows(pivot, targetRows), space.pivot);
    return sourceRows.map((rows, index) => {
      const sources = project(selectRows(languages[index].vectors, rows), space.languages[index]);
      return mutualNeighbors(sources, targets, options).map(({ source, target }) => ({
        source: rows[source],
        target: targetRows[target],
      }));
    });
  }

  function fit(found: readonly WordPair[][]): SharedSpace {
    signal?.throwIfAborted();
    const extended = languages.map(({ vectors, pairs }, index) => ({
      vectors,
      pairs: balancePairs([...found[index], ...pairs]),
    }));
    return fitSharedSpace(pivot, extended, options);
  }

  let space = fit(languages.map(() => []));
  for (let round = 1; round <= rounds; round++) {
    space = fit(findPairs(space));
    onProgress?.(round, rounds);
  }
  return space;
}

/** Pruned tables give many words one vector; such copies would fill each other's neighbourhoods. */
export function firstDistinctRows(vectors: Matrix, count: number): number[] {
  const firstRows = new Map<string, number>();
  for (let row = 0; row < vectors.rows && firstRows.size < count; row++) {
    const key = rowOf(vectors, row).join();
    if (!firstRows.has(key)) firstRows.set(key, row);
  }
  return [...firstRows.values()];
}
