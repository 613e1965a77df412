import type { WordPair } from "../pairs.js";
import { selectRows } from "../rows.js";
import { standardize } from "../unit-vectors.js";
import { scaledComponents } from "./components.js";
import { GROMOV_STEPS, gromovPairs } from "./gromov-start.js";
import type { Vocabularies } from "./refine.js";
import { similarityPairs } from "./similarity-start.js";
import { INDUCTION_STEPS, induceStochastically } from "./stochastic-induction.js";

/** The most frequent words of each language that take part. */
const WORDS = 2000;
/** The leading directions carry over best between languages, and leave a rotation less to get wrong. */
const DIMENSIONS = 100;
/** Each direction is divided by this power of its variance, so that the first few do not rule. */
const WHITENING = 0.3;
/** A plan costs more for each pair of words than a matching does, so it takes fewer. */
const GROMOV_WORDS = 1000;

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
    const reduced = standardize(scaledComponents(vectors, WHITENING, DIMENSIONS));
    return { rows, vectors, reduced };
  });

  function firstPairs(): WordPair[] {
    if (start === "gromov") {
      const rows = [...Array(Math.min(GROMOV_WORDS, count)).keys()];
      const [from, to] = [source, target].map(({ reduced }) => selectRows(reduced, rows));
      return gromovPairs(from, to, () => advance(1));
    }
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
