// The hidden Markov model of Vogel, Ney and Tillmann (1996), with the empty word of Och and Ney
// (2003). Similarities stand in for its translation table, so there is nothing to train.
import { createMatrix, type Matrix } from "@clsts/kernels";

/** Longer moves all weigh the same, which makes a step linear in the number of columns. */
const REACH = 4;
/** The weights of moves, against 1 for a step to the next column. Each further column halves them. */
const STAY = 0.5;
const BACK = 0.2;
const SKIP = 0.3;
/** Added to the weight of every move, so that phrases can change places. */
const LEAP = 0.02;
/** Past this many columns leaps share a fixed weight, or they would outweigh word order. */
const SENTENCE_LENGTH = 30;
/** The weight of a row that takes no column. */
export const UNLINKED = 0.3;

/** The weight of going from one word's partner to the next word's, `distance` columns on. */
export function moveWeight(distance: number, columns: number): number {
  return leapWeight(columns) + nearWeight(distance);
}

function leapWeight(columns: number): number {
  return LEAP * Math.min(1, SENTENCE_LENGTH / columns);
}

function nearWeight(distance: number): number {
  if (Math.abs(distance) > REACH) return 0;
  if (distance < 0) return BACK * 0.5 ** (-distance - 1);
  if (distance > 1) return SKIP * 0.5 ** (distance - 2);
  return distance === 0 ? STAY : 1;
}

/**
 * The probability that each row's partner is each column, by the forward-backward algorithm.
 * A path gives every row one column or none. It weighs the product of its cells' `odds`, of its
 * moves from before the first column to after the last, and of `UNLINKED` for each row left out.
 */
export function linkProbabilities({ rows, columns, data: odds }: Matrix): Matrix {
  const near = Float64Array.from({ length: 2 * REACH + 1 }, (_, at) => nearWeight(at - REACH));
  const nearBackwards = near.toReversed();
  const result = createMatrix(rows, columns);
  const scales = new Float64Array(rows);
  const moved = new Float64Array(columns + 1);

  // Place 0 is before the first column. A row with no partner keeps the place of the last.
  const forward = new Float64Array(columns + 1);
  forward[0] = 1;
  for (let row = 0; row < rows; row++) {
    move(moved, forward, near);
    forward[0] *= UNLINKED;
    for (let column = 0, cell = row * columns; column < columns; column++, cell++) {
      const linked = moved[column + 1] * odds[cell];
      result.data[cell] = linked;
      forward[column + 1] = forward[column + 1] * UNLINKED + linked;
    }
    scales[row] = sum(forward);
    for (let place = 0; place <= columns; place++) forward[place] /= scales[row];
  }

  const backward = forward.map((_, place) => moveWeight(columns + 1 - place, columns));
  const total = sum(forward.map((share, place) => share * backward[place]));
  const arriving = new Float64Array(columns + 1);
  for (let row = rows - 1; row >= 0; row--) {
    for (let column = 0, cell = row * columns; column < columns; column++, cell++) {
      result.data[cell] *= backward[column + 1] / scales[row] / total;
      arriving[column + 1] = backward[column + 1] * odds[cell];
    }
    move(moved, arriving, nearBackwards);
    for (let place = 0; place <= columns; place++) {
      backward[place] = (backward[place] * UNLINKED + moved[place]) / scales[row];
    }
  }
  return result;
}

/** What arrives at each place when `weights` make one move. */
function move(out: Float64Array, weights: Float64Array, near: Float64Array): void {
  const fromAnywhere = leapWeight(out.length - 1) * sum(weights);
  for (let to = 0; to < out.length; to++) {
    const last = Math.min(to + REACH, out.length - 1);
    let arrived = fromAnywhere;
    for (let from = Math.max(to - REACH, 0); from <= last; from++) {
      arrived += weights[from] * near[to - from + REACH];
    }
    out[to] = arrived;
  }
}

function sum(values: Float64Array): number {
  let total = 0;
  for (let at = 0; at < values.length; at++) total += values[at];
  return total;
}
