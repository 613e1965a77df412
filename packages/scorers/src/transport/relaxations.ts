import type { Relaxation } from "../scorer.js";
import { costOfCosine } from "./costs.js";
import { ascendDual } from "./dual-ascent.js";
import type { TransportOptions } from "./options.js";
import { mergedWeights, poseMerged } from "./problem.js";

/** No plan that moves all the mass is cheaper than each word going to its closest. */
export function relaxToClosest(options: TransportOptions): Relaxation {
  const unrelated = costOfCosine(0, options);
  return {
    weights: (text) => mergedWeights(text, options),
    gain: (cosine) => 1 - costOfCosine(cosine, options) / unrelated,
    bound: (sourceGain, targetGain) => unrelated * (Math.min(sourceGain, targetGain) - 1),
  };
}

/** The same, and then the dual problem, for a distance that is never below WMD. */
export function relaxToDual(options: TransportOptions): Relaxation {
  const unrelated = costOfCosine(0, options);
  return {
    ...relaxToClosest(options),
    tighten(gains, source, target, floor) {
      const problem = poseMerged(source, target, options);
      if (!problem) return -Infinity;
      const { rows, columns, data } = gains;
      for (let cell = 0; cell < rows * columns; cell++) data[cell] = unrelated * (1 - data[cell]);
      return -ascendDual(gains, problem.marginals, -floor);
    },
  };
}
