import { CONTRAST_WIDTH, GIST_WIDTH, TRAITS, TRAITS_WIDTH, WEIGHTS } from "../../src/words/layout";
import { sumOfLanes } from "../lanes";
import { CLOSEST, PRODUCTS, SCRATCH, SOLVER, SOURCE, SURVEY, TARGET } from "./room";

// In bytes from the start of an entry's traits.
const CONTRAST = GIST_WIDTH * 4;
const SALIENCE = CONTRAST + CONTRAST_WIDTH * 4;

export function weightAt(list: i32, at: i32): f64 {
  return load<f64>(WEIGHTS + load<i32>(list + at * 4) * 8);
}

function traitsAt(list: i32, at: i32): i32 {
  return TRAITS + load<i32>(list + at * 4) * TRAITS_WIDTH * 4;
}

export function totalOf(list: i32, count: i32): f64 {
  let total: f64 = 0;
  for (let at: i32 = 0; at < count; at++) total += weightAt(list, at);
  return total;
}

/** Writes the gist, which is two vectors wide, and returns what is missing. */
function surveyText(gist: i32, list: i32, count: i32, closest: i32, present: f64): f64 {
  let missing: f64 = 0;
  let low = f32x4.splat(0);
  let high = low;
  for (let at: i32 = 0; at < count; at++) {
    const weight = weightAt(list, at);
    const traits = traitsAt(list, at);
    const lack = max<f64>(0, present - <f64>load<f32>(closest + at * 4));
    missing += weight * <f64>load<f32>(traits, SALIENCE) * lack;
    low = f32x4.add(low, f32x4.mul(f32x4.splat(<f32>weight), v128.load(traits)));
    high = f32x4.add(high, f32x4.mul(f32x4.splat(<f32>weight), v128.load(traits, 16)));
  }
  v128.store(gist, low);
  v128.store(gist, high, 16);
  return missing / totalOf(list, count);
}

function dotOfGists(a: i32, b: i32): f64 {
  const low = f32x4.mul(v128.load(a), v128.load(b));
  return sumOfLanes(f32x4.add(low, f32x4.mul(v128.load(a, 16), v128.load(b, 16))));
}

export function survey(rows: i32, columns: i32, present: f64): void {
  const ours = SCRATCH;
  const theirs = SCRATCH + GIST_WIDTH * 4;
  const missing =
    surveyText(ours, SOURCE, rows, CLOSEST, present) +
    surveyText(theirs, TARGET, columns, CLOSEST + ((rows + 3) & ~3) * 8, present);
  const squares = dotOfGists(ours, ours) * dotOfGists(theirs, theirs);
  store<f64>(SURVEY, missing / 2);
  store<f64>(SURVEY, dotOfGists(ours, theirs) / sqrt(squares), 8);
}

/** To nine digits. The standard library's would keep a table in the arena's memory. */
function exp(power: f64): f64 {
  const doublings = min<f64>(1000, max<f64>(-1000, power * Math.LOG2E));
  const whole = nearest(doublings);
  const x = (doublings - whole) * Math.LN2;
  const late = 1.0 / 24 + x * (1.0 / 120 + x * (1.0 / 720 + x * (1.0 / 5040 + x * (1.0 / 40320))));
  const series = 1 + x * (1 + x * (0.5 + x * (1.0 / 6 + x * late)));
  return series * reinterpret<f64>((<i64>whole + 1023) << 52);
}

function squaredDistance(a: i32, b: i32): f64 {
  let sums = f32x4.splat(0);
  for (let at: i32 = CONTRAST; at < SALIENCE; at += 16) {
    let gaps = f32x4.sub(v128.load(a + at), v128.load(b + at));
    if (at === CONTRAST) gaps = f32x4.replace_lane(gaps, 0, 0);
    sums = f32x4.add(sums, f32x4.mul(gaps, gaps));
  }
  return sumOfLanes(sums);
}

export function weighContrasts(rows: i32, columns: i32, base: f64, slope: f64): f64 {
  const ourTotal = totalOf(SOURCE, rows);
  const theirTotal = totalOf(TARGET, columns);
  let cost: f64 = 0;
  for (let row: i32 = 0; row < rows; row++) {
    const column = load<i32>(SOLVER + row * 4);
    if (column < 0) continue;
    const ours = traitsAt(SOURCE, row);
    const theirs = traitsAt(TARGET, column);
    const similarity = <f64>load<f32>(PRODUCTS + (row * columns + column) * 4);
    const salience = min(load<f32>(ours, SALIENCE), load<f32>(theirs, SALIENCE));
    if (similarity <= 0 || salience <= 0) continue;
    const proneness = <f64>load<f32>(ours, CONTRAST) + <f64>load<f32>(theirs, CONTRAST);
    const odds =
      exp(base + slope * similarity + proneness) * (exp(squaredDistance(ours, theirs)) - 1);
    const share = (weightAt(SOURCE, row) / ourTotal + weightAt(TARGET, column) / theirTotal) / 2;
    cost += share * similarity * (1 - 1 / (1 + odds));
  }
  return cost;
}
