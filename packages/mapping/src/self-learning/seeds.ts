import { inputError } from "@clsts/errors";
import type { VectorTable } from "@clsts/vectors";
import { identicalWordPairs, usablePairs, type WordPair } from "../pairs.js";
import { adversarialStart } from "./adversarial-start.js";
import { gromovStart } from "./gromov-start.js";
import { similarityStart } from "./similarity-start.js";
import type { UnsupervisedStart } from "./start.js";

export const SELF_LEARNING_STARTS = [
  "identical",
  "numerals",
  "similarity",
  "gromov",
  "adversarial",
] as const;

/** Where self-learning finds its first pairs. */
export type SelfLearningStart = (typeof SELF_LEARNING_STARTS)[number];

/** The starts that need no seeds. */
export const UNSUPERVISED_STARTS: Partial<Record<SelfLearningStart, UnsupervisedStart>> = {
  similarity: similarityStart,
  gromov: gromovStart,
  adversarial: adversarialStart,
};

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
  if (UNSUPERVISED_STARTS[start]) return [];

  const seeds = identicalWordPairs(source.words, target.words).filter(
    (pair) => start === "identical" || NUMERAL.test(source.words[pair.source]),
  );
  if (seeds.length > 0) return usablePairs({ ...spaces, pairs: seeds });
  throw inputError(
    "CLSTS_TOO_FEW_PAIRS",
    `The two tables share no ${start === "numerals" ? "numerals" : "spellings"}. Give a few word pairs, or start from similarity.`,
  );
}

/** Whether the seeds are too few for a full fit. Numerals do not count: they all lie in one spot. */
export function areWeak(seeds: readonly WordPair[], source: VectorTable, target: VectorTable) {
  const words = seeds.filter((pair) => !NUMERAL.test(source.words[pair.source]));
  return words.length < AMPLE_SEEDS * Math.max(source.dimensions, target.dimensions);
}
