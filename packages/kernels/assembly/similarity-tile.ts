const SHIFT = 22;

/** Narrowing saturates, which is what clamps a cosine to 0…255. */
function toBytes(a: v128, b: v128, c: v128, d: v128): v128 {
  return i8x16.narrow_i16x8_u(
    i16x8.narrow_i32x4_s(i32x4.shr_s(a, SHIFT), i32x4.shr_s(b, SHIFT)),
    i16x8.narrow_i32x4_s(i32x4.shr_s(c, SHIFT), i32x4.shr_s(d, SHIFT)),
  );
}

/** The panels of this many columns stay in the first-level cache while every row meets them. */
const STRIP: usize = 64;

export function similarityTile(
  out: usize,
  left: usize,
  panels: usize,
  rows: usize,
  columns: usize,
  depth: usize,
): void {
  for (let first: usize = 0; first < columns; first += STRIP) {
    const width = min(STRIP, columns - first);
    strip(out + first, left, panels + first * depth * 2, rows, columns, width, depth);
  }
}

/** Two rows meet one panel at a time; each `dot` multiplies two dimensions of four columns. */
function strip(
  out: usize,
  left: usize,
  panels: usize,
  rows: usize,
  columns: usize,
  width: usize,
  depth: usize,
): void {
  const stride = depth * 2;
  for (let row: usize = 0; row < rows; row += 2) {
    const first = left + row * stride;
    const end = first + stride;
    let panel = panels;
    for (let column: usize = 0; column < width; column += 16) {
      // Starting at one half makes the final shift round to nearest.
      let s00 = i32x4.splat(1 << (SHIFT - 1));
      let s01 = s00;
      let s02 = s00;
      let s03 = s00;
      let s10 = s00;
      let s11 = s00;
      let s12 = s00;
      let s13 = s00;
      let at = first;
      do {
        const x0 = v128.load32_splat(at);
        const x1 = v128.load32_splat(at + stride);
        let y = v128.load(panel);
        s00 = i32x4.add(s00, i32x4.dot_i16x8_s(x0, y));
        s10 = i32x4.add(s10, i32x4.dot_i16x8_s(x1, y));
        y = v128.load(panel, 16);
        s01 = i32x4.add(s01, i32x4.dot_i16x8_s(x0, y));
        s11 = i32x4.add(s11, i32x4.dot_i16x8_s(x1, y));
        y = v128.load(panel, 32);
        s02 = i32x4.add(s02, i32x4.dot_i16x8_s(x0, y));
        s12 = i32x4.add(s12, i32x4.dot_i16x8_s(x1, y));
        y = v128.load(panel, 48);
        s03 = i32x4.add(s03, i32x4.dot_i16x8_s(x0, y));
        s13 = i32x4.add(s13, i32x4.dot_i16x8_s(x1, y));
        panel += 64;
        at += 4;
      } while (at < end);
      const cell = out + row * columns + column;
      v128.store(cell, toBytes(s00, s01, s02, s03));
      v128.store(cell + columns, toBytes(s10, s11, s12, s13));
    }
  }
}
