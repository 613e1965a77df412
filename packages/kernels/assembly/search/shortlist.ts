/** An entry is a place in its upper 24 bits and the byte there in its lower 8. */
function countAtLeast(entries: usize, count: i32, least: i32): i32 {
  let found = 0;
  for (let at = 0; at < count; at++) found += i32(load<u8>(entries + at * 4) >= least);
  return found;
}

/** The `k`th highest byte of `k` or more entries. */
function cutOff(entries: usize, count: i32, k: i32): i32 {
  let least = 0;
  for (let bit = 128; bit > 0; bit >>= 1) {
    if (countAtLeast(entries, count, least | bit) >= k) least |= bit;
  }
  return least;
}

/** Moves the entries that reach `least` to the front, in order, and counts them. */
function keepAtLeast(entries: usize, count: i32, least: i32): i32 {
  let kept = 0;
  for (let at = 0; at < count; at++) {
    const entry = load<i32>(entries + at * 4);
    store<i32>(entries + kept * 4, entry);
    kept += i32((entry & 255) >= least);
  }
  return kept;
}

/** Collects the bytes above a floor, which rises whenever they have become twice too many. */
export function selectHighest(out: usize, bytes: usize, length: i32, k: i32): i32 {
  let floor = i8x16.splat(0);
  let count = 0;
  let limit = 2 * k;
  for (let at = 0; at < length; at += 32) {
    const low = i8x16.sub_sat_u(v128.load(bytes + at), floor);
    const high = i8x16.sub_sat_u(v128.load(bytes + at, 16), floor);
    if (!v128.any_true(v128.or(low, high))) continue;
    const zero = i8x16.splat(0);
    let hits = ~(i8x16.bitmask(i8x16.eq(low, zero)) | (i8x16.bitmask(i8x16.eq(high, zero)) << 16));
    for (; hits; hits &= hits - 1) {
      const place = at + ctz(hits);
      store<i32>(out + count++ * 4, (place << 8) | load<u8>(bytes + place));
    }
    if (count < limit) continue;
    const least = cutOff(out, count, k);
    floor = i8x16.splat(<i8>(least - 1));
    count = keepAtLeast(out, count, least);
    limit = 2 * count;
  }
  if (count > k) count = keepAtLeast(out, count, cutOff(out, count, k));
  for (let at = 0; at < count; at++) store<u32>(out + at * 4, load<u32>(out + at * 4) >> 8);
  return count;
}

export function addBonuses(
  out: usize,
  bytes: usize,
  classes: usize,
  bonuses: usize,
  length: usize,
): void {
  const low = v128.load(bonuses);
  const high = v128.load(bonuses, 16);
  for (let at: usize = 0; at < length; at += 16) {
    const own = v128.load(classes + at);
    // A swizzle gives 0 for a lane outside 0 to 15.
    const bonus = v128.or(
      i8x16.swizzle(low, own),
      i8x16.swizzle(high, i8x16.sub(own, i8x16.splat(16))),
    );
    const sum = i8x16.add_sat_u(v128.load(bytes + at), bonus);
    v128.store(out + at, v128.andnot(sum, i8x16.eq(bonus, i8x16.splat(0))));
  }
}

function highestByte(bytes: v128): i32 {
  let highest = i8x16.max_u(bytes, v128.shuffle<i32>(bytes, bytes, 2, 3, 0, 1));
  highest = i8x16.max_u(highest, i64x2.shr_u(highest, 32));
  highest = i8x16.max_u(highest, i32x4.shr_u(highest, 16));
  return i8x16.extract_lane_u(i8x16.max_u(highest, i16x8.shr_u(highest, 8)), 0);
}

export function associations(
  out: usize,
  table: usize,
  width: usize,
  starts: usize,
  members: usize,
  weights: usize,
  lists: usize,
  columnWeights: usize,
): void {
  for (let list: usize = 0; list < lists; list++) {
    const first = load<usize>(starts + list * 4);
    const end = load<usize>(starts + list * 4, 4);
    let sums = i32x4.splat(0);
    for (let column: usize = 0; column < width; column += 16) {
      let best = i8x16.splat(0);
      for (let at = first; at < end; at++) {
        best = i8x16.max_u(best, v128.load(table + load<usize>(members + at * 4) * width + column));
      }
      const shares = columnWeights + column * 2;
      const low = i32x4.dot_i16x8_s(i16x8.extend_low_i8x16_u(best), v128.load(shares));
      const high = i32x4.dot_i16x8_s(i16x8.extend_high_i8x16_u(best), v128.load(shares, 16));
      sums = i32x4.add(sums, i32x4.add(low, high));
    }
    sums = i32x4.add(sums, v128.shuffle<i32>(sums, sums, 2, 3, 0, 1));
    store<i32>(out + list * 8, i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1));
    let sum = 0;
    for (let at = first; at < end; at++) {
      const row = table + load<usize>(members + at * 4) * width;
      let best = i8x16.splat(0);
      for (let cell = row; cell < row + width; cell += 16) {
        best = i8x16.max_u(best, v128.load(cell));
      }
      sum += highestByte(best) * load<i16>(weights + at * 2);
    }
    store<i32>(out + list * 8, sum, 4);
  }
}
