import { createMatrix, type Matrix, multiply, transpose } from "@clsts/kernels";
import type { PairedSpaces, WordPair } from "../pairs.js";
import { addScaled, rowOf } from "../rows.js";
import { project } from "../unit-vectors.js";
import { bothWays, createMatcher, meanCosine, mutualMatches } from "./matches.js";
import { polarFactor } from "./polar.js";
import type { StartContext } from "./start.js";

/** The chance that a candidate is kept, in each stage, and the most steps that the stage takes. */
const STAGES = [
  { keep: 0.1, steps: 200 },
  { keep: 0.2, steps: 10 },
  { keep: 0.4, steps: 5 },
  { keep: 1, steps: 5 },
];
/** A stage ends early after this many steps without a gain of `TOLERANCE` in mean cosine. */
const PATIENCE = 20;
const TOLERANCE = 5e-4;

export const INDUCTION_STEPS = STAGES.reduce((sum, { steps }) => sum + steps, 0);

/**
 * Grows pairs that are few, or mostly wrong, into a dictionary: rotates the source by the pairs,
 * matches every word again in both directions, and repeats. Dropping most candidates at random at
 * first lets it leave poor local optima (Artetxe, Labaka and Agirre 2018, section 3.3).
 */
export function induceStochastically(
  spaces: PairedSpaces,
  { random, advance }: StartContext,
): WordPair[] {
  const { source, target } = spaces;
  const match = createMatcher();
  const rotate = rotator(source, target);
  let { pairs } = spaces;
  for (const { keep, steps } of STAGES) {
    let best = 0;
    let step = 0;
    for (let stalled = 0; step < steps && stalled < PATIENCE; step++, stalled++) {
      const matches = bothWays(match(rotate(pairs), target, () => random() < keep));
      const objective = meanCosine(matches);
      if (objective > best + TOLERANCE) [best, stalled] = [objective, -1];
      pairs = matches;
      advance(1);
    }
    advance(steps - step);
  }
  return mutualMatches(match(rotate(pairs), target));
}

/** Procrustes needs only Σ xᵀy, which is cheaper when each word's translations are summed first. */
function rotator(source: Matrix, target: Matrix): (pairs: readonly WordPair[]) => Matrix {
  const sourceColumns = transpose(source);
  return (pairs) => {
    const sums = createMatrix(source.rows, target.columns);
    for (const pair of pairs) {
      addScaled(rowOf(sums, pair.source), rowOf(target, pair.target), pair.weight ?? 1);
    }
    return project(source, polarFactor(multiply(sourceColumns, sums)));
  };
}
