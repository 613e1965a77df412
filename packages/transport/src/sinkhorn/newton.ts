import type { Scaling } from "./scaling.js";

/** The furthest that one step moves a potential, in units of the regularisation. */
export const MAX_STEP = 10;
const MAX_CONJUGATE_STEPS = 200;
const MAX_HALVINGS = 8;

/** product = (diagonal − plan × diag(target.sums) × planᵀ) × direction. Returns the curvature. */
function applyHessian({ source, target, plan, direction, product, diagonal }: Scaling): number {
  const { count: columns, scratch: through, sums: inverses } = target;
  const rows = source.count;
  for (let column = 0; column < columns; column++) through[column] = 0;
  for (let row = 0, cell = 0; row < rows; row++) {
    const value = direction[row];
    for (let column = 0; column < columns; column++) through[column] += plan[cell++] * value;
  }
  for (let column = 0; column < columns; column++) through[column] *= inverses[column];
  let curvature = 0;
  for (let row = 0, cell = 0; row < rows; row++) {
    let sum = 0;
    for (let column = 0; column < columns; column++) sum += plan[cell++] * through[column];
    product[row] = diagonal[row] * direction[row] - sum;
    curvature += product[row] * direction[row];
  }
  return curvature;
}

/** Solves Hessian × step = gradient by preconditioned conjugate gradients, as exactly as pays. */
function findDirection(scaling: Scaling, relativeError: number): void {
  const { source, target, slack, step, residual, direction, product, diagonal } = scaling;
  const rows = source.count;
  // The Hessian is singular, and nearly so once more for each block that the plan splits into.
  const damping = 0.1 * relativeError + 1e-14;
  for (let column = 0; column < target.count; column++) {
    const wanted = target.wanted[column];
    target.sums[column] = wanted > 1e-300 ? 1 / (wanted * (1 + slack)) : 0;
  }
  let norm = 0;
  for (let row = 0; row < rows; row++) {
    diagonal[row] = source.sums[row] + (slack + damping) * source.wanted[row] || 1;
    residual[row] = source.wanted[row] - source.sums[row];
    direction[row] = residual[row] / diagonal[row];
    step[row] = 0;
    norm += residual[row] * direction[row];
  }
  const goal = norm * Math.min(0.01, Math.max(relativeError, 1e-4));
  for (let left = MAX_CONJUGATE_STEPS; left > 0 && norm > goal; left--) {
    const curvature = applyHessian(scaling);
    if (!(curvature > 0)) return;
    const length = norm / curvature;
    const previous = norm;
    norm = 0;
    for (let row = 0; row < rows; row++) {
      step[row] += length * direction[row];
      residual[row] -= length * product[row];
      norm += residual[row] * (residual[row] / diagonal[row]);
    }
    for (let row = 0; row < rows; row++) {
      direction[row] = residual[row] / diagonal[row] + (norm / previous) * direction[row];
    }
  }
}

/** (exp(rate × x) − 1) / rate, and its limit at rate zero. */
function growth(rate: number, x: number): number {
  return rate === 0 ? x : Math.expm1(rate * x) / rate;
}

/** What `step` adds to the dual objective, as a sum of differences so that tiny gains survive. */
function gainOfStep({ source, target, plan, step, slack }: Scaling): number {
  const { count: columns, scratch: added, wanted } = target;
  let gain = 0;
  added.fill(0, 0, columns);
  for (let row = 0, cell = 0; row < source.count; row++) {
    const change = Math.expm1(step[row]);
    gain += source.wanted[row] * growth(-slack, step[row]);
    for (let column = 0; column < columns; column++) added[column] += plan[cell++] * change;
  }
  for (let column = 0; column < columns; column++) {
    if (wanted[column] < 1e-300) continue;
    gain -=
      wanted[column] * growth(slack / (1 + slack), Math.log1p(added[column] / wanted[column]));
  }
  return gain;
}

/**
 * A damped Newton step on the dual, if one raises it. Sinkhorn's own steps crawl when the plan is
 * nearly sparse (Brauer, Clason, Lorenz and Wirth 2017, "A Sinkhorn-Newton method for entropic
 * optimal transport").
 */
export function newtonStep(scaling: Scaling, relativeError: number): void {
  const { step } = scaling;
  const rows = scaling.source.count;
  findDirection(scaling, relativeError);
  let longest = MAX_STEP;
  for (let row = 0; row < rows; row++) longest = Math.max(longest, Math.abs(step[row]));
  for (let halvings = 0; halvings <= MAX_HALVINGS; halvings++) {
    const factor = halvings === 0 ? MAX_STEP / longest : 0.5;
    for (let row = 0; row < rows; row++) step[row] *= factor;
    if (gainOfStep(scaling) > 0) {
      scaling.advance();
      return;
    }
  }
}
