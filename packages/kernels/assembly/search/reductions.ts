export function maxima(
  out: usize,
  table: usize,
  width: usize,
  starts: usize,
  members: usize,
  lists: usize,
): void {
  for (let list: usize = 0; list < lists; list++) {
    const first = members + load<usize>(starts + list * 4) * 4;
    const end = members + load<usize>(starts + list * 4, 4) * 4;
    for (let column: usize = 0; column < width; column += 64) {
      let m0 = i8x16.splat(0);
      let m1 = m0;
      let m2 = m0;
      let m3 = m0;
      for (let member = first; member < end; member += 4) {
        const cell = table + load<usize>(member) * width + column;
        m0 = i8x16.max_u(m0, v128.load(cell));
        m1 = i8x16.max_u(m1, v128.load(cell, 16));
        m2 = i8x16.max_u(m2, v128.load(cell, 32));
        m3 = i8x16.max_u(m3, v128.load(cell, 48));
      }
      const cell = out + list * width + column;
      v128.store(cell, m0);
      v128.store(cell, m1, 16);
      v128.store(cell, m2, 32);
      v128.store(cell, m3, 48);
    }
  }
}

/** Two rows are interleaved, so that one `dot` weighs and adds both. */
export function weightedSums(
  out: usize,
  table: usize,
  width: usize,
  starts: usize,
  members: usize,
  weights: usize,
  lists: usize,
): void {
  for (let list: usize = 0; list < lists; list++) {
    const first = load<usize>(starts + list * 4);
    const end = load<usize>(starts + list * 4, 4);
    for (let column: usize = 0; column < width; column += 16) {
      let s0 = i32x4.splat(0);
      let s1 = s0;
      let s2 = s0;
      let s3 = s0;
      for (let at = first; at < end; at += 2) {
        const a = v128.load(table + load<usize>(members + at * 4) * width + column);
        const b = v128.load(table + load<usize>(members + at * 4, 4) * width + column);
        const pair = v128.load32_splat(weights + at * 2);
        const low = i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        // biome-ignore format: one lane list
        const high = i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        s0 = i32x4.add(s0, i32x4.dot_i16x8_s(i16x8.extend_low_i8x16_u(low), pair));
        s1 = i32x4.add(s1, i32x4.dot_i16x8_s(i16x8.extend_high_i8x16_u(low), pair));
        s2 = i32x4.add(s2, i32x4.dot_i16x8_s(i16x8.extend_low_i8x16_u(high), pair));
        s3 = i32x4.add(s3, i32x4.dot_i16x8_s(i16x8.extend_high_i8x16_u(high), pair));
      }
      const cell = out + (list * width + column) * 4;
      v128.store(cell, s0);
      v128.store(cell, s1, 16);
      v128.store(cell, s2, 32);
      v128.store(cell, s3, 48);
    }
  }
}
