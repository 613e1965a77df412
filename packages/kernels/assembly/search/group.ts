/** As in `src/search/kernels.ts`. */
const TOTAL_WEIGHT: f64 = 32767;

/** About half of the tokens are repeats, so a branch on that would be mispredicted as often. */
export function distinctWords(
  out: usize,
  members: usize,
  places: usize,
  tokens: usize,
  count: usize,
): u32 {
  let distinct: u32 = 0;
  for (let at: usize = 0; at < count * 4; at += 4) {
    const word = load<u32>(tokens + at);
    store<u32>(out + distinct * 4, word);
    const hint = min(load<u32>(places + word * 4), distinct);
    // A stale hint fails to point back.
    const place = select(hint, distinct, load<u32>(out + hint * 4) === word);
    store<u32>(places + word * 4, place);
    store<u32>(members + at, place);
    distinct += u32(place === distinct);
  }
  return distinct;
}

export function shareWeight(
  out: usize,
  weights: usize,
  starts: usize,
  members: usize,
  lists: usize,
): void {
  for (let list: usize = 0; list < lists; list++) {
    const first = load<usize>(starts + list * 4);
    const end = load<usize>(starts + list * 4, 4);
    let total: f64 = 0;
    for (let at = first; at < end; at++) total += weightAt(weights, members, at);
    const scale = TOTAL_WEIGHT / <f32>total;
    for (let at = first; at < end; at++) {
      store<i16>(out + at * 2, <i32>(scale * weightAt(weights, members, at)));
    }
  }
}

function weightAt(weights: usize, members: usize, at: usize): f64 {
  return load<f32>(weights + load<usize>(members + at * 4) * 4);
}

export function poolRows(
  out: usize,
  table: usize,
  depth: usize,
  weights: usize,
  members: usize,
  count: usize,
  length: f32,
): void {
  const stride = depth * 4;
  memory.fill(out, 0, stride);
  for (let at: usize = 0; at < count; at++) {
    const member = load<usize>(members + at * 4);
    const row = table + member * stride;
    const weight = v128.load32_splat(weights + member * 4);
    for (let k: usize = 0; k < stride; k += 16) {
      v128.store(out + k, f32x4.add(v128.load(out + k), f32x4.mul(weight, v128.load(row + k))));
    }
  }
  let squares: f64 = 0;
  for (let k: usize = 0; k < stride; k += 4) {
    const value: f64 = load<f32>(out + k);
    squares += value * value;
  }
  if (squares === 0) return;
  const scale = f32x4.splat(<f32>(length / sqrt(squares)));
  for (let k: usize = 0; k < stride; k += 16) {
    v128.store(out + k, f32x4.mul(v128.load(out + k), scale));
  }
}
