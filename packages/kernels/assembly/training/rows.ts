// Rows of float32s. Their `bytes` are a multiple of 32.

export function dot(left: usize, right: usize, bytes: usize): f32 {
  let even = f32x4.splat(0);
  let odd = even;
  for (let at: usize = 0; at < bytes; at += 32) {
    even = f32x4.add(even, f32x4.mul(v128.load(left + at), v128.load(right + at)));
    odd = f32x4.add(odd, f32x4.mul(v128.load(left + at, 16), v128.load(right + at, 16)));
  }
  let sum = f32x4.add(even, odd);
  sum = f32x4.add(sum, v128.shuffle<f32>(sum, sum, 2, 3, 0, 1));
  return f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1);
}

export function add(out: usize, row: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 32) {
    v128.store(out + at, f32x4.add(v128.load(out + at), v128.load(row + at)));
    v128.store(out + at, f32x4.add(v128.load(out + at, 16), v128.load(row + at, 16)), 16);
  }
}

export function scale(out: usize, factor: f32, bytes: usize): void {
  const factors = f32x4.splat(factor);
  for (let at: usize = 0; at < bytes; at += 32) {
    v128.store(out + at, f32x4.mul(v128.load(out + at), factors));
    v128.store(out + at, f32x4.mul(v128.load(out + at, 16), factors), 16);
  }
}

export function clear(out: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 32) {
    v128.store(out + at, f32x4.splat(0));
    v128.store(out + at, f32x4.splat(0), 16);
  }
}
