/** As in `src/quantize.ts`. */
const SCALE: f32 = 32703.938;

/** Adding 1.5 × 2²³ rounds a float32 to a whole number, and leaves that in its low bits. */
const ROUNDER: f32 = 12582912;

function quantizeEight(floats: usize): v128 {
  const scale = f32x4.splat(SCALE);
  const rounder = f32x4.splat(ROUNDER);
  const low = f32x4.add(f32x4.mul(v128.load(floats), scale), rounder);
  const high = f32x4.add(f32x4.mul(v128.load(floats, 16), scale), rounder);
  return i16x8.narrow_i32x4_s(i32x4.sub(low, rounder), i32x4.sub(high, rounder));
}

export function gatherRows(
  out: usize,
  table: usize,
  depth: usize,
  members: usize,
  count: usize,
): void {
  const stride = depth * 2;
  for (let row: usize = 0; row < count; row++) {
    const from = table + load<usize>(members + row * 4) * depth * 4;
    const to = out + row * stride;
    for (let k: usize = 0; k < stride; k += 16) v128.store(to + k, quantizeEight(from + k * 2));
  }
}

export function quantizeRows(
  out: usize,
  done: usize,
  table: usize,
  depth: usize,
  members: usize,
  count: usize,
): void {
  for (let at = members; at < members + count * 4; at += 4) {
    const row = load<usize>(at);
    if (load<u8>(done + row)) continue;
    gatherRows(out + row * depth * 2, table, depth, at, 1);
    store<u8>(done + row, 1);
  }
}

export function gatherPanels(
  out: usize,
  table: usize,
  depth: usize,
  members: usize,
  count: usize,
): void {
  if (count & 15) memory.fill(out + (count & ~15) * depth * 2, 0, depth * 32);
  for (let column: usize = 0; column < count; column++) {
    const from = table + load<usize>(members + column * 4) * depth * 4;
    const lane = out + (column & ~15) * depth * 2 + (column & 15) * 4;
    for (let k: usize = 0; k < depth; k += 8) {
      const pairs = quantizeEight(from + k * 4);
      const to = lane + k * 32;
      v128.store32_lane(to, pairs, 0);
      v128.store32_lane(to, pairs, 1, 64);
      v128.store32_lane(to, pairs, 2, 128);
      v128.store32_lane(to, pairs, 3, 192);
    }
  }
}
