/** As in `src/plain/transport.ts`. */
const CLOSE: f32 = 0.9;

function widen(floats: usize): v128 {
  return f64x2.promote_low_f32x4(v128.load64_zero(floats));
}

function squaredDistance(a: usize, b: usize, stride: usize): f64 {
  let sums = f64x2.splat(0);
  for (let k: usize = 0; k < stride; k += 8) {
    const difference = f64x2.sub(widen(a + k), widen(b + k));
    sums = f64x2.add(sums, f64x2.mul(difference, difference));
  }
  return f64x2.extract_lane(sums, 0) + f64x2.extract_lane(sums, 1);
}

export function toDistances(
  out: usize,
  table: usize,
  depth: u32,
  rowMembers: usize,
  rows: u32,
  columnMembers: usize,
  columns: u32,
): void {
  const cells = rows * columns;
  const stride = depth * 4;
  const two = f64x2.splat(2);
  const closeness = f32x4.splat(CLOSE);
  for (let first: u32 = 0; first < cells; first += 2) {
    const narrow = v128.load64_zero(out + first * 4);
    const cosines = f64x2.promote_low_f32x4(narrow);
    const distances = f64x2.sqrt(f64x2.sub(two, f64x2.add(cosines, cosines)));
    v128.store64_lane(out + first * 4, f32x4.demote_f64x2_zero(distances), 0);
    for (let close = i32x4.bitmask(f32x4.gt(narrow, closeness)); close; close &= close - 1) {
      const cell = first + ctz(close);
      if (cell >= cells) break;
      const a = table + load<u32>(rowMembers + (cell / columns) * 4) * stride;
      const b = table + load<u32>(columnMembers + (cell % columns) * 4) * stride;
      store<f32>(out + cell * 4, f32(sqrt(squaredDistance(a, b, stride))));
    }
  }
}
