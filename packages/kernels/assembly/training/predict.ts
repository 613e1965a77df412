import { Model } from "./model";
import { clear, dot } from "./rows";
import { drawNoise } from "./sampling";

/** Within 1e-5. e^-x is the 64th power of e^(-x/64), for which five terms of the series are enough. */
function sigmoid(x: v128): v128 {
  const one = f32x4.splat(1);
  const clamped = f32x4.pmin(f32x4.pmax(x, f32x4.splat(-16)), f32x4.splat(16));
  const small = f32x4.mul(clamped, f32x4.splat(-1.0 / 64));
  let power = f32x4.add(f32x4.splat(1.0 / 6), f32x4.mul(small, f32x4.splat(1.0 / 24)));
  power = f32x4.add(f32x4.splat(0.5), f32x4.mul(small, power));
  power = f32x4.add(one, f32x4.mul(small, power));
  power = f32x4.add(one, f32x4.mul(small, power));
  for (let squarings = 0; squarings < 6; squarings++) power = f32x4.mul(power, power);
  return f32x4.div(one, f32x4.add(one, power));
}

/** Adds `step · row` to the gradient and `step · hidden` to the row, in one pass. */
function exchange(gradient: usize, row: usize, hidden: usize, step: v128, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 32) {
    const low = v128.load(row + at);
    const high = v128.load(row + at, 16);
    v128.store(gradient + at, f32x4.add(v128.load(gradient + at), f32x4.mul(step, low)));
    v128.store(gradient + at, f32x4.add(v128.load(gradient + at, 16), f32x4.mul(step, high)), 16);
    v128.store(row + at, f32x4.add(low, f32x4.mul(step, v128.load(hidden + at))));
    v128.store(row + at, f32x4.add(high, f32x4.mul(step, v128.load(hidden + at, 16))), 16);
  }
}

/**
 * One step of negative sampling. The scratch memory starts with the hidden row, and its second row
 * gets that row's step. All the rows are drawn and scored before any is changed, so that the
 * processor can wait for several of them at once.
 */
export function predict(model: Model, scratch: usize, word: u32, rate: f32): void {
  const bytes: usize = model.width * 4;
  const gradient = scratch + bytes;
  const rows = scratch + bytes * 3;
  const scores = rows + (model.negatives + 1) * 4;

  store<usize>(rows, model.output + word * bytes);
  let end: usize = 4;
  for (let draw: u32 = 0; draw < model.negatives; draw++) {
    const noise = drawNoise(model);
    store<usize>(rows + end, model.output + noise * bytes);
    end += usize(noise !== word) * 4;
  }
  for (let at: usize = 0; at < end; at += 4) {
    store<f32>(scores + at, dot(scratch, load<usize>(rows + at), bytes));
  }
  let labels = f32x4(1, 0, 0, 0);
  for (let at: usize = 0; at < end; at += 16) {
    const errors = f32x4.sub(labels, sigmoid(v128.load(scores + at)));
    v128.store(scores + at, f32x4.mul(errors, f32x4.splat(rate)));
    labels = f32x4.splat(0);
  }
  clear(gradient, bytes);
  for (let at: usize = 0; at < end; at += 4) {
    exchange(gradient, load<usize>(rows + at), scratch, v128.load32_splat(scores + at), bytes);
  }
}
