import { POLARITIES, POLARITY_WIDTH } from "../../src/words/layout";
import { highestLane, sumOfLanes } from "../lanes";
import { SCRATCH } from "./room";

function toSteps(at: i32, step: v128): v128 {
  const steps = f32x4.add(f32x4.div(v128.load(at), step), f32x4.splat(0.5));
  return i32x4.trunc_sat_f32x4_s(f32x4.floor(steps));
}

/** Writes the input to `SCRATCH` as int16s, and returns what one step of them is worth. */
function roundInput(input: i32, depth: i32): v128 {
  let highest = f32x4.splat(1e-30);
  for (let at = input; at < input + depth * 4; at += 16) {
    highest = f32x4.pmax(highest, f32x4.abs(v128.load(at)));
  }
  const step = f32x4.splat(highestLane(highest) / 32767);
  for (let at: i32 = 0; at < depth * 2; at += 16) {
    const low = toSteps(input + at * 2, step);
    v128.store(SCRATCH + at, i16x8.narrow_i32x4_s(low, toSteps(input + at * 2 + 16, step)));
  }
  return step;
}

function addPairs(first: v128, second: v128): v128 {
  return i32x4.add(
    v128.shuffle<i32>(first, second, 0, 2, 4, 6),
    v128.shuffle<i32>(first, second, 1, 3, 5, 7),
  );
}

export function layer(out: i32, weights: i32, rows: i32, input: i32, depth: i32, least: f32): void {
  const step = roundInput(input, depth);
  const scales = weights + rows * depth;
  for (let row: i32 = 0; row < rows; row += 4) {
    let a = i32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    let at = weights + row * depth;
    let next: i32 = SCRATCH;
    do {
      const values = v128.load(next);
      a = i32x4.add(a, i32x4.dot_i16x8_s(values, v128.load8x8_s(at)));
      b = i32x4.add(b, i32x4.dot_i16x8_s(values, v128.load8x8_s(at + depth)));
      c = i32x4.add(c, i32x4.dot_i16x8_s(values, v128.load8x8_s(at + depth * 2)));
      d = i32x4.add(d, i32x4.dot_i16x8_s(values, v128.load8x8_s(at + depth * 3)));
      at += 8;
      next += 16;
    } while (next < SCRATCH + depth * 2);
    const sums = f32x4.convert_i32x4_s(addPairs(addPairs(a, b), addPairs(c, d)));
    const scaled = f32x4.mul(f32x4.mul(sums, step), v128.load(scales + row * 4));
    const outputs = f32x4.add(scaled, v128.load(scales + (rows + row) * 4));
    v128.store(out + row * 4, f32x4.pmax(outputs, f32x4.splat(least)));
  }
}

export function opposition(first: i32, second: i32): f32 {
  const a = POLARITIES + first * POLARITY_WIDTH * 4;
  const b = POLARITIES + second * POLARITY_WIDTH * 4;
  const half: i32 = POLARITY_WIDTH * 2;
  let sums = f32x4.splat(0);
  for (let at: i32 = 0; at < half; at += 16) {
    const topic = f32x4.mul(v128.load(a + at), v128.load(b + at));
    const polarity = f32x4.mul(v128.load(a + half + at), v128.load(b + half + at));
    sums = f32x4.add(sums, f32x4.sub(topic, polarity));
  }
  return sumOfLanes(sums);
}
