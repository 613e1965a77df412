/** Stores the lane sums of `first` and `second` side by side. */
function storeSums(out: usize, first: v128, second: v128): void {
  const pairs = f32x4.add(
    v128.shuffle<f32>(first, second, 0, 4, 1, 5),
    v128.shuffle<f32>(first, second, 2, 6, 3, 7),
  );
  v128.store64_lane(out, f32x4.add(pairs, v128.shuffle<f32>(pairs, pairs, 2, 3, 2, 3)), 0);
}

/** Blocks of 4 × 2 keep eight sums and their operands within x64's sixteen vector registers. */
export function dotProducts(
  out: usize,
  left: usize,
  right: usize,
  rows: usize,
  columns: usize,
  depth: usize,
): void {
  const stride = depth * 4;
  const outStride = columns * 4;
  for (let row: usize = 0; row < rows; row += 4) {
    const a0 = left + row * stride;
    const a1 = a0 + stride;
    const a2 = a1 + stride;
    const a3 = a2 + stride;
    for (let column: usize = 0; column < columns; column += 2) {
      const b0 = right + column * stride;
      const b1 = b0 + stride;
      let s00 = f32x4.splat(0);
      let s01 = s00;
      let s10 = s00;
      let s11 = s00;
      let s20 = s00;
      let s21 = s00;
      let s30 = s00;
      let s31 = s00;
      for (let k: usize = 0; k < stride; k += 16) {
        const y0 = v128.load(b0 + k);
        const y1 = v128.load(b1 + k);
        let x = v128.load(a0 + k);
        s00 = f32x4.add(s00, f32x4.mul(x, y0));
        s01 = f32x4.add(s01, f32x4.mul(x, y1));
        x = v128.load(a1 + k);
        s10 = f32x4.add(s10, f32x4.mul(x, y0));
        s11 = f32x4.add(s11, f32x4.mul(x, y1));
        x = v128.load(a2 + k);
        s20 = f32x4.add(s20, f32x4.mul(x, y0));
        s21 = f32x4.add(s21, f32x4.mul(x, y1));
        x = v128.load(a3 + k);
        s30 = f32x4.add(s30, f32x4.mul(x, y0));
        s31 = f32x4.add(s31, f32x4.mul(x, y1));
      }
      const cell = out + row * outStride + column * 4;
      storeSums(cell, s00, s01);
      storeSums(cell + outStride, s10, s11);
      storeSums(cell + outStride * 2, s20, s21);
      storeSums(cell + outStride * 3, s30, s31);
    }
  }
}
