import type { DensePlan } from "../iterative-result.js";
import { KEPT_CELLS, KEPT_SIDE } from "../problem.js";

/** Cells this far below their line's largest, in logarithms, are zero: denormals are slow. */
const NEGLIGIBLE = -250;
/** Scalings may move this far, in logarithms, before a cell that was set to zero could matter. */
const MAXIMUM_DRIFT = 50;
/** The potential of a point with no allowed cell. It is finite so that sums are never NaN. */
const UNREACHABLE = 1e200;

/** The rows, or the columns. */
export class Side {
  count = 0;
  readonly weights: Float64Array;
  /** Dual potentials, in units of the regularisation. */
  readonly potentials: Float64Array;
  /** The marginal that the potentials call for: weight × exp(−slack × potential). */
  readonly wanted: Float64Array;
  /** The plan's marginal. */
  readonly sums: Float64Array;
  readonly scratch: Float64Array;

  constructor(capacity: number) {
    this.weights = new Float64Array(capacity);
    this.potentials = new Float64Array(capacity);
    this.wanted = new Float64Array(capacity);
    this.sums = new Float64Array(capacity);
    this.scratch = new Float64Array(capacity);
  }
}

/**
 * The plan aᵢ bⱼ exp(fᵢ + gⱼ − costsᵢⱼ / ε) with its potentials f and g. Between calls g is the best
 * answer to f, so only the row marginal is ever wrong. Steps rescale the plan in place, and it is
 * rebuilt in the log domain once they add up (Schmitzer 2019, "Stabilized sparse scaling algorithms
 * for entropy regularized transport problems").
 */
export class Scaling {
  readonly source: Side;
  readonly target: Side;
  readonly costs: Float64Array;
  readonly plan: Float64Array;
  /** The next change of f, and the vectors with which conjugate gradients find it. */
  readonly step: Float64Array;
  readonly residual: Float64Array;
  readonly direction: Float64Array;
  readonly product: Float64Array;
  readonly diagonal: Float64Array;
  regularization = 1;
  /** Regularisation over marginal penalty: zero when the marginals are constraints. */
  slack = 0;
  marginalError = 0;
  iterations = 0;
  private drift = 0;

  constructor(cells: number, rows: number, columns: number) {
    this.source = new Side(rows);
    this.target = new Side(columns);
    this.costs = new Float64Array(cells);
    this.plan = new Float64Array(cells);
    this.step = new Float64Array(rows);
    this.residual = new Float64Array(rows);
    this.direction = new Float64Array(rows);
    this.product = new Float64Array(rows);
    this.diagonal = new Float64Array(rows);
  }

  /** One Sinkhorn iteration in the log domain, which computes the plan afresh. */
  rebuild(): void {
    const { source, target } = this;
    this.fit(source, target, target.count, 1);
    this.fit(target, source, 1, target.count);
    target.scratch.fill(1, 0, target.count);
    this.scaleColumns();
    this.drift = 0;
  }

  /** Adds `step` to f, and answers with the best g. */
  advance(): void {
    const { source, target, plan, step, slack } = this;
    const { count: columns, sums, wanted, scratch: factors } = target;
    let longest = 0;
    sums.fill(0, 0, columns);
    for (let row = 0, cell = 0; row < source.count; row++) {
      const factor = Math.exp(step[row]);
      longest = Math.max(longest, Math.abs(step[row]));
      source.potentials[row] += step[row];
      if (slack > 0) source.wanted[row] *= Math.exp(-slack * step[row]);
      for (let column = 0; column < columns; column++, cell++) {
        plan[cell] *= factor;
        sums[column] += plan[cell];
      }
    }
    for (let column = 0; column < columns; column++) {
      const ratio = sums[column] > 0 && wanted[column] > 0 ? wanted[column] / sums[column] : 1;
      const change = Math.log(ratio) / (1 + slack);
      target.potentials[column] += change;
      factors[column] = slack > 0 ? Math.exp(change) : ratio;
      if (slack > 0) wanted[column] *= factors[column] / ratio;
    }
    this.scaleColumns();
    this.drift += longest;
    if (this.drift > MAXIMUM_DRIFT) this.rebuild();
  }

  copyPlan(): DensePlan {
    const rows = this.source.count;
    const columns = this.target.count;
    return { rows, columns, data: this.plan.slice(0, rows * columns) };
  }

  /** Gives `side` its best potentials by log-sum-exp. The strides lead along it and across it. */
  private fit(side: Side, other: Side, along: number, across: number): void {
    const { costs, plan, slack } = this;
    const { count, scratch: logScalings } = other;
    const sharpness = 1 / this.regularization;
    for (let index = 0; index < count; index++) {
      logScalings[index] = Math.log(other.weights[index]) + other.potentials[index];
    }
    for (let line = 0; line < side.count; line++) {
      const first = line * along;
      let largest = -UNREACHABLE;
      for (let index = 0, cell = first; index < count; index++, cell += across) {
        plan[cell] = logScalings[index] - costs[cell] * sharpness;
        if (plan[cell] > largest) largest = plan[cell];
      }
      let sum = 0;
      for (let index = 0, cell = first; index < count; index++, cell += across) {
        const exponent = plan[cell] - largest;
        plan[cell] = exponent > NEGLIGIBLE ? Math.exp(exponent) : 0;
        sum += plan[cell];
      }
      sum ||= 1;
      const potential = -(largest + Math.log(sum)) / (1 + slack);
      const weight = side.weights[line];
      side.potentials[line] = potential;
      side.wanted[line] = weight > 0 ? weight * Math.exp(-slack * potential) : 0;
      const factor = side.wanted[line] / sum;
      for (let index = 0, cell = first; index < count; index++, cell += across)
        plan[cell] *= factor;
    }
  }

  /** Multiplies each column by its entry in the target's scratch, and measures the rows. */
  private scaleColumns(): void {
    const { source, plan } = this;
    const { count: columns, scratch: factors } = this.target;
    let error = 0;
    for (let row = 0, cell = 0; row < source.count; row++) {
      let sum = 0;
      for (let column = 0; column < columns; column++, cell++) {
        plan[cell] *= factors[column];
        sum += plan[cell];
      }
      source.sums[row] = sum;
      error += Math.abs(sum - source.wanted[row]);
    }
    this.marginalError = error;
  }
}

let kept: Scaling | undefined;

/** A state with zero potentials. Small problems share one, since allocating takes as long as solving. */
export function borrowScaling(rows: number, columns: number): Scaling {
  kept ??= new Scaling(KEPT_CELLS, KEPT_SIDE, KEPT_SIDE);
  const fits = rows * columns <= KEPT_CELLS && rows <= KEPT_SIDE && columns <= KEPT_SIDE;
  const scaling = fits ? kept : new Scaling(rows * columns, rows, columns);
  scaling.source.count = rows;
  scaling.target.count = columns;
  scaling.target.potentials.fill(0, 0, columns);
  scaling.slack = 0;
  scaling.iterations = 0;
  return scaling;
}
