import type { Scaling } from "./scaling.js";

/** The furthest that one step moves a potential, in units of the regularisation. */
export const MAXIMUM_STEP = 10;
/** Conjugate gradients need one step a row in exact arithmetic, and several with rounding. */
const STEPS_PER_ROW = 10;
const MAXIMUM_HALVINGS = 8;

/** Hears what share of its steps the search for a direction has used. It may throw. */
type Report = (share: number) => void;

/** product = (diagonal − plan × diag(target.sums) × planᵀ) × direction. Returns the curvature. */
function applyHessian({ source, target, plan, direction, product, diagonal }: Scaling): number {
  const { count: columns, scratch: through, sums: inverses } = target;
  const rows = source.count;
  // Most of the solver's time is spent here. Each loop takes two lines at once, which halves the
  // loads and the loop overhead; an odd last line is paired with itself.
  for (let left = 0; left < columns; left += 2) {
    const gap = left + 1 < columns ? 1 : 0;
    let first = 0;
    let second = 0;
    for (let row = 0, cell = left; row < rows; row++, cell += columns) {
      const value = direction[row];
      first += plan[cell] * value;
      second += plan[cell + gap] * value;
    }
    through[left] = first * inverses[left];
    through[left + gap] = second * inverses[left + gap];
  }
  for (let top = 0; top < rows; top += 2) {
    const bottom = top + 1 < rows ? top + 1 : top;
    const gap = (bottom - top) * columns;
    let first = 0;
    let second = 0;
    for (let column = 0, cell = top * columns; column < columns; column++, cell++) {
      const value = through[column];
      first += plan[cell] * value;
      second += plan[cell + gap] * value;
    }
    product[top] = diagonal[top] * direction[top] - first;
    product[bottom] = diagonal[bottom] * direction[bottom] - second;
  }
  let curvature = 0;
  for (let row = 0; row < rows; row++) curvature += product[row] * direction[row];
  return curvature;
}

/** Solves Hessian × step = gradient by preconditioned conjugate gradients, as exactly as pays. */
function findDirection(scaling: Scaling, relativeError: number, report: Report): void {
  const { source, target, plan, slack, step, residual, direction, product, diagonal } = scaling;
  const { count: rows, scratch: preconditioner } = source;
  // The Hessian is singular, and nearly so once more for each block that the plan splits into.
  const damping = 0.1 * relativeError + 1e-14;
  // Rows with far less mass than the error must not set the length of everyone's step.
  const ridge = (0.01 * scaling.marginalError) / rows;
  for (let column = 0; column < target.count; column++) {
    const wanted = target.wanted[column];
    target.sums[column] = wanted > 1e-300 ? 1 / (wanted * (1 + slack)) : 0;
  }
  let norm = 0;
  for (let row = 0; row < rows; row++) {
    diagonal[row] = source.sums[row] + (slack + damping) * source.wanted[row] + ridge;
    // The Hessian's own diagonal, which is far below the row's sum when the row owns its columns.
    let owned = 0;
    for (let column = 0, cell = row * target.count; column < target.count; column++, cell++) {
      owned += plan[cell] * (plan[cell] * target.sums[column]);
    }
    preconditioner[row] = 1 / Math.max(diagonal[row] - owned, 1e-14 * diagonal[row], 1e-300);
    residual[row] = source.wanted[row] - source.sums[row];
    direction[row] = residual[row] * preconditioner[row];
    step[row] = 0;
    norm += residual[row] * direction[row];
  }
  // The goal is in the marginal error's own norm: the preconditioned one overlooks stiff rows.
  let error = scaling.marginalError;
  const goal = error * Math.min(0.1, Math.max(Math.sqrt(relativeError), 0.01));
  for (let left = STEPS_PER_ROW * rows; left > 0 && error > goal; left--) {
    report(1 - left / (STEPS_PER_ROW * rows));
    const curvature = applyHessian(scaling);
    if (!(curvature > 0)) return;
    const length = norm / curvature;
    const previous = norm;
    norm = 0;
    error = 0;
    for (let row = 0; row < rows; row++) {
      step[row] += length * direction[row];
      residual[row] -= length * product[row];
      error += Math.abs(residual[row]);
      norm += residual[row] * (residual[row] * preconditioner[row]);
    }
    for (let row = 0; row < rows; row++) {
      direction[row] = residual[row] * preconditioner[row] + (norm / previous) * direction[row];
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
export function newtonStep(scaling: Scaling, relativeError: number, report: Report): void {
  const { step } = scaling;
  const rows = scaling.source.count;
  findDirection(scaling, relativeError, report);
  let longest = MAXIMUM_STEP;
  for (let row = 0; row < rows; row++) longest = Math.max(longest, Math.abs(step[row]));
  for (let halvings = 0; halvings <= MAXIMUM_HALVINGS; halvings++) {
    const factor = halvings === 0 ? MAXIMUM_STEP / longest : 0.5;
    for (let row = 0; row < rows; row++) step[row] *= factor;
    if (gainOfStep(scaling) > 0) {
      scaling.advance();
      return;
    }
  }
}
