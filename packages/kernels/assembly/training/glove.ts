import { dot } from "./rows";

/** AdaGrad on four values, whose sums of squared steps lie `bytes` farther on. */
function descend(values: usize, step: v128, bytes: usize): void {
  const squares = v128.load(values + bytes);
  v128.store(values, f32x4.sub(v128.load(values), f32x4.div(step, f32x4.sqrt(squares))));
  v128.store(values + bytes, f32x4.add(squares, f32x4.mul(step, step)));
}

function descendBias(bias: usize, step: f32): void {
  const squares = load<f32>(bias, 4);
  store<f32>(bias, load<f32>(bias) - step / sqrt<f32>(squares));
  store<f32>(bias, squares + step * step, 4);
}

function fit(word: usize, context: usize, bytes: usize, target: f32, rate: f32): void {
  const biases = load<f32>(word + bytes * 2) + load<f32>(context + bytes * 2);
  const step = rate * (dot(word, context, bytes) + biases - target);
  const steps = f32x4.splat(step);
  for (let at: usize = 0; at < bytes; at += 16) {
    const before = v128.load(word + at);
    descend(word + at, f32x4.mul(steps, v128.load(context + at)), bytes);
    descend(context + at, f32x4.mul(steps, before), bytes);
  }
  descendBias(word + bytes * 2, step);
  descendBias(context + bytes * 2, step);
}

export function trainGlove(
  words: usize,
  contexts: usize,
  width: usize,
  cells: usize,
  count: usize,
  rate: f32,
): void {
  const bytes = width * 4;
  const stride = bytes * 2 + 16;
  for (let cell = cells; cell < cells + count * 16; cell += 16) {
    const first = load<usize>(cell) * stride;
    const second = load<usize>(cell, 4) * stride;
    const target = load<f32>(cell, 8);
    const weighted = rate * load<f32>(cell, 12);
    fit(words + first, contexts + second, bytes, target, weighted);
    if (first !== second) fit(words + second, contexts + first, bytes, target, weighted);
  }
}
