import type { WordPair } from "../pairs.js";
import { seededRandom } from "../random.js";
import { selectRows } from "../rows.js";
import { standardize } from "../unit-vectors.js";
import { leadingComponents } from "./components.js";
import type { Vocabularies } from "./refine.js";
import { PAIRED_WORDS, type UnsupervisedStart } from "./start.js";
import { INDUCTION_STEPS, induceStochastically } from "./stochastic-induction.js";

/** The leading directions carry over best between languages, and leave a rotation less to get wrong. */
const DIMENSIONS = 100;
/** Each direction is divided by this power of its variance, so that the first few do not rule. */
const WHITENING = 0.3;

const SIDES = ["source", "target"] as const;

/** How many steps `warmUp` reports. */
export function warmUpSteps(start?: UnsupervisedStart): number {
  return (start?.steps ?? 0) + INDUCTION_STEPS;
}

/** Finds enough pairs for a full fit, from a few seeds or from the shapes of the spaces alone. */
export function warmUp(
  vocabularies: Vocabularies,
  { start, seeds }: { start?: UnsupervisedStart; seeds: readonly WordPair[] },
  { seed, advance }: { seed: number; advance: (steps: number) => void },
): WordPair[] {
  const context = { random: seededRandom(seed), advance };
  const words = Math.min(vocabularies.sourceRows.length, vocabularies.targetRows.length);
  const frequentRows = (side: "source" | "target", count: number) =>
    vocabularies[`${side}Rows`].slice(0, Math.min(count, words));
  const [source, target] = SIDES.map((side) => {
    // Seeds take part however rare they are.
    const seeded = seeds.map((pair) => pair[side]);
    const rows = [...new Set([...frequentRows(side, PAIRED_WORDS), ...seeded])];
    const vectors = standardize(selectRows(vocabularies[side], rows));
    return { rows, vectors: leadingComponents(vectors, DIMENSIONS, WHITENING) };
  });

  function firstPairs(): WordPair[] {
    if (start) {
      const [from, to] = SIDES.map((side) =>
        standardize(selectRows(vocabularies[side], frequentRows(side, start.words))),
      );
      return start.findPairs(from, to, context);
    }
    return seeds.map((pair) => ({
      ...pair,
      source: source.rows.indexOf(pair.source),
      target: target.rows.indexOf(pair.target),
    }));
  }

  const spaces = { source: source.vectors, target: target.vectors, pairs: firstPairs() };
  return induceStochastically(spaces, context).map((pair) => ({
    source: source.rows[pair.source],
    target: target.rows[pair.target],
  }));
}
