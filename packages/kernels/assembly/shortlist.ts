function countAtLeast(bytes: usize, end: usize, least: i32): i32 {
  const floor = i8x16.splat(<i8>least);
  let count = 0;
  for (let at = bytes; at < end; at += 32) {
    const low = i8x16.bitmask(i8x16.ge_u(v128.load(at), floor));
    const high = i8x16.bitmask(i8x16.ge_u(v128.load(at, 16), floor));
    count += popcnt(low | (high << 16));
  }
  return count;
}

/** A binary search for the `k`th highest byte takes eight passes, whatever `k` is. */
export function selectHighest(out: usize, bytes: usize, length: usize, k: i32): i32 {
  const end = bytes + length;
  let least = 0;
  let above = 0;
  for (let bit = 128; bit > 0; bit >>= 1) {
    const count = countAtLeast(bytes, end, least | bit);
    if (count >= k) least |= bit;
    else above = count;
  }
  let ties = k - above;
  let found = 0;
  const floor = i8x16.splat(<i8>max(least, 1));
  for (let at = bytes; at < end && found < k; at += 16) {
    for (let hits = i8x16.bitmask(i8x16.ge_u(v128.load(at), floor)); hits; hits &= hits - 1) {
      const cell = at + ctz(hits);
      if (load<u8>(cell) === least && ties-- <= 0) continue;
      store<usize>(out + found++ * 4, cell - bytes);
    }
  }
  return found;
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
    let sum = i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1);
    for (let at = first; at < end; at++) {
      const row = table + load<usize>(members + at * 4) * width;
      let best = i8x16.splat(0);
      for (let cell = row; cell < row + width; cell += 16) {
        best = i8x16.max_u(best, v128.load(cell));
      }
      sum += highestByte(best) * load<i16>(weights + at * 2);
    }
    store<i32>(out + list * 4, sum);
  }
}
