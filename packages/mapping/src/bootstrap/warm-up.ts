import type { Matrix } from "@clsts/kernels";
import type { WordPair } from "../pairs.js";
import { project, selectRows, standardize } from "../rows.js";
import { GROMOV_STEPS, gromovPairs } from "./gromov-start.js";
import { principalAxes } from "./principal-axes.js";
import type { Vocabularies } from "./refine.js";
import { similarityPairs } from "./similarity-start.js";
import { INDUCTION_STEPS, induceStochastically } from "./stochastic-induction.js";

/** The most frequent words of each language that take part. */
const WORDS = 2000;
/** The leading directions carry over best between languages, and leave a rotation less to get wrong. */
const DIMENSIONS = 50;

export const WARM_UP_STEPS = GROMOV_STEPS + INDUCTION_STEPS;

/** Finds enough pairs for a full fit, from a few seeds or from the shapes of the spaces alone. */
export function warmUp(
  vocabularies: Vocabularies,
  start: "similarity" | "gromov" | readonly WordPair[],
  { seed, advance }: { seed: number; advance: (steps: number) => void },
): WordPair[] {
  const count = Math.min(WORDS, vocabularies.sourceRows.length, vocabularies.targetRows.length);
  const seeds = typeof start === "string" ? [] : start;
  const [source, target] = (["source", "target"] as const).map((side) => {
    // Seeds take part however rare they are.
    const frequent = vocabularies[`${side}Rows`].slice(0, count);
    const rows = [...new Set([...frequent, ...seeds.map((pair) => pair[side])])];
    const vectors = standardize(selectRows(vocabularies[side], rows));
    return { rows, vectors, reduced: principalComponents(vectors) };
  });

  function firstPairs(): WordPair[] {
    if (start === "gromov") return gromovPairs(source.reduced, target.reduced, () => advance(1));
    advance(GROMOV_STEPS);
    if (start === "similarity") return similarityPairs(source.vectors, target.vectors);
    return seeds.map((pair) => ({
      ...pair,
      source: source.rows.indexOf(pair.source),
      target: target.rows.indexOf(pair.target),
    }));
  }

  const spaces = { source: source.reduced, target: target.reduced, pairs: firstPairs() };
  return induceStochastically(spaces, seed, advance).map((pair) => ({
    source: source.rows[pair.source],
    target: target.rows[pair.target],
  }));
}

function principalComponents(vectors: Matrix): Matrix {
  return project(vectors, principalAxes(vectors, DIMENSIONS).vectors);
}
