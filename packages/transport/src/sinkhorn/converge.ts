import type { SolverControl } from "../options.js";
import { MAXIMUM_STEP, newtonStep } from "./newton.js";
import type { Scaling } from "./scaling.js";

function sinkhornStep(scaling: Scaling): void {
  const { count, wanted, sums } = scaling.source;
  for (let row = 0; row < count; row++) {
    const change = Math.log(wanted[row] / sums[row]) / (1 + scaling.slack) || 0;
    scaling.step[row] =
      wanted[row] > 0 || sums[row] > 0
        ? Math.max(-MAXIMUM_STEP, Math.min(change, MAXIMUM_STEP))
        : 0;
  }
  scaling.advance();
}

/**
 * Iterates until the marginal error is within `tolerance` of the mass, and says whether it got
 * there. An iteration is a Sinkhorn step and then a Newton step.
 */
export function converge(
  scaling: Scaling,
  tolerance: number,
  maximumIterations: number,
  { signal, onProgress }: SolverControl,
): boolean {
  function report(share: number): void {
    onProgress?.(scaling.iterations + share, maximumIterations);
    signal?.throwIfAborted();
  }
  const { count, weights, wanted } = scaling.source;
  scaling.rebuild();
  for (; ; scaling.iterations++) {
    let mass = 0;
    for (let row = 0; row < count; row++) mass += Math.max(weights[row], wanted[row]);
    if (!Number.isFinite(scaling.marginalError)) return false;
    if (scaling.marginalError <= tolerance * mass) return true;
    if (scaling.iterations >= maximumIterations) return false;
    report(0);
    sinkhornStep(scaling);
    if (scaling.marginalError > tolerance * mass)
      newtonStep(scaling, scaling.marginalError / mass, report);
  }
}
