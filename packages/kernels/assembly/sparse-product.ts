/** Thirty-two columns of a list's sum stay in registers while its rows go by. */
export function sparseProduct(
  out: usize,
  table: usize,
  width: usize,
  starts: usize,
  members: usize,
  weights: usize,
  lists: usize,
): void {
  const stride = width * 4;
  for (let list: usize = 0; list < lists; list++) {
    const first = load<usize>(starts + list * 4) * 4;
    const end = load<usize>(starts + list * 4, 4) * 4;
    for (let column: usize = 0; column < stride; column += 128) {
      let s0 = f32x4.splat(0);
      let s1 = s0;
      let s2 = s0;
      let s3 = s0;
      let s4 = s0;
      let s5 = s0;
      let s6 = s0;
      let s7 = s0;
      for (let at = first; at < end; at += 4) {
        const cell = table + load<usize>(members + at) * stride + column;
        const weight = v128.load32_splat(weights + at);
        s0 = f32x4.add(s0, f32x4.mul(weight, v128.load(cell, 0)));
        s1 = f32x4.add(s1, f32x4.mul(weight, v128.load(cell, 16)));
        s2 = f32x4.add(s2, f32x4.mul(weight, v128.load(cell, 32)));
        s3 = f32x4.add(s3, f32x4.mul(weight, v128.load(cell, 48)));
        s4 = f32x4.add(s4, f32x4.mul(weight, v128.load(cell, 64)));
        s5 = f32x4.add(s5, f32x4.mul(weight, v128.load(cell, 80)));
        s6 = f32x4.add(s6, f32x4.mul(weight, v128.load(cell, 96)));
        s7 = f32x4.add(s7, f32x4.mul(weight, v128.load(cell, 112)));
      }
      const cell = out + list * stride + column;
      v128.store(cell, s0, 0);
      v128.store(cell, s1, 16);
      v128.store(cell, s2, 32);
      v128.store(cell, s3, 48);
      v128.store(cell, s4, 64);
      v128.store(cell, s5, 80);
      v128.store(cell, s6, 96);
      v128.store(cell, s7, 112);
    }
  }
}
