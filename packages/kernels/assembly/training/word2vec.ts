import { Model } from "./model";
import { predict } from "./predict";
import { add, clear, scale } from "./rows";
import { randomBelow, seedRandom, subsample } from "./sampling";

/** Adds a word's input rows to `out`, and returns how many it has. */
function gather(out: usize, model: Model, word: u32): u32 {
  const bytes: usize = model.width * 4;
  const first = load<u32>(model.starts + word * 4);
  const end = load<u32>(model.starts + word * 4, 4);
  for (let member = first; member < end; member++) {
    add(out, model.input + load<u32>(model.members + member * 4) * bytes, bytes);
  }
  return end - first;
}

function scatter(model: Model, word: u32, step: usize): void {
  const bytes: usize = model.width * 4;
  const end = load<u32>(model.starts + word * 4, 4);
  for (let member = load<u32>(model.starts + word * 4); member < end; member++) {
    add(model.input + load<u32>(model.members + member * 4) * bytes, step, bytes);
  }
}

/** The farthest token of the sentence within `reach` strides of `centre`, going no farther than `limit`. */
function edge(centre: usize, stride: isize, reach: u32, limit: usize): usize {
  let at = centre;
  for (let left = reach; left > 0 && at !== limit && load<i32>(at + stride) >= 0; left--) {
    at += stride;
  }
  return at;
}

function stepCbow(
  model: Model,
  hidden: usize,
  first: usize,
  centre: usize,
  last: usize,
  rate: f32,
): void {
  const bytes: usize = model.width * 4;
  clear(hidden, bytes);
  let rows: u32 = 0;
  for (let at = first; at <= last; at += 4) {
    if (at !== centre) rows += gather(hidden, model, load<u32>(at));
  }
  scale(hidden, 1 / f32(rows), bytes);
  predict(model, hidden, load<u32>(centre), rate);
  for (let at = first; at <= last; at += 4) {
    if (at !== centre) scatter(model, load<u32>(at), hidden + bytes);
  }
}

/** Every input row takes the same steps as their mean, so they are read and written once a window. */
function stepSkipGram(
  model: Model,
  hidden: usize,
  first: usize,
  centre: usize,
  last: usize,
  rate: f32,
): void {
  const bytes: usize = model.width * 4;
  const gradient = hidden + bytes;
  const total = gradient + bytes;
  clear(hidden, bytes);
  clear(total, bytes);
  scale(hidden, 1 / f32(gather(hidden, model, load<u32>(centre))), bytes);
  for (let at = first; at <= last; at += 4) {
    if (at === centre) continue;
    predict(model, hidden, load<u32>(at), rate);
    add(hidden, gradient, bytes);
    add(total, gradient, bytes);
  }
  scatter(model, load<u32>(centre), total);
}

/** Takes a step for each token that subsampling keeps, in a window of random size. */
function train(
  model: Model,
  hidden: usize,
  tokens: usize,
  count: usize,
  rate: f32,
  isCbow: bool,
): void {
  const end = subsample(model, tokens, count);
  for (let centre = tokens; centre < end; centre += 4) {
    if (load<i32>(centre) < 0) continue;
    const reach = 1 + randomBelow(model.window);
    const first = edge(centre, -4, reach, tokens);
    const last = edge(centre, 4, reach, end - 4);
    if (first === last) continue;
    if (isCbow) stepCbow(model, hidden, first, centre, last, rate);
    else stepSkipGram(model, hidden, first, centre, last, rate);
  }
}

export function trainCbow(
  model: Model,
  hidden: usize,
  tokens: usize,
  count: usize,
  rate: f32,
  seed: u32,
): void {
  seedRandom(seed);
  train(model, hidden, tokens, count, rate, true);
}

export function trainSkipGram(
  model: Model,
  hidden: usize,
  tokens: usize,
  count: usize,
  rate: f32,
  seed: u32,
): void {
  seedRandom(seed);
  train(model, hidden, tokens, count, rate, false);
}
