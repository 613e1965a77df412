import { inputError } from "@clsts/errors";
import type { VectorTable } from "@clsts/vectors";
import { identicalWordPairs, usablePairs, type WordPair } from "../pairs.js";

export const SELF_LEARNING_STARTS = ["identical", "numerals", "similarity", "gromov"] as const;

/** Where self-learning finds its first pairs. docs/add-your-language.md compares them. */
export type SelfLearningStart = (typeof SELF_LEARNING_STARTS)[number];

const NUMERAL = /^\p{Nd}+$/u;
/** Seeds for each dimension from which a fit in all dimensions is sound. */
const AMPLE_SEEDS = 3;

/** The pairs that are known before any vectors are compared. The unsupervised starts have none. */
export function seedsFor(
  start: SelfLearningStart | readonly WordPair[],
  source: VectorTable,
  target: VectorTable,
): WordPair[] {
  const spaces = { source: source.vectors, target: target.vectors };
  if (typeof start !== "string") return usablePairs({ ...spaces, pairs: start });
  if (!SELF_LEARNING_STARTS.includes(start)) {
    const message = `There is no start "${start}". Choose from ${SELF_LEARNING_STARTS.join(", ")}.`;
    throw inputError("CLSTS_INVALID_OPTION", message);
  }
  if (start === "similarity" || start === "gromov") return [];

  const seeds = identicalWordPairs(source.words, target.words).filter(
    (pair) => start === "identical" || NUMERAL.test(source.words[pair.source]),
  );
  if (seeds.length > 0) return usablePairs({ ...spaces, pairs: seeds });
  throw inputError(
    "CLSTS_TOO_FEW_PAIRS",
    `The two tables share no ${start === "numerals" ? "numerals" : "spellings"}. Give a few word pairs, or start from similarity or gromov.`,
  );
}

/** Whether the seeds are too few for a full fit. Numerals do not count: they all lie in one spot. */
export function areWeak(seeds: readonly WordPair[], source: VectorTable, target: VectorTable) {
  const words = seeds.filter((pair) => !NUMERAL.test(source.words[pair.source]));
  return words.length < AMPLE_SEEDS * Math.max(source.dimensions, target.dimensions);
}
