/** Stores the lane sums of `first` and `second`, `step` bytes apart. With 0, only the first remains. */
function storeSums(out: usize, step: usize, first: v128, second: v128): void {
  const pairs = f32x4.add(
    v128.shuffle<f32>(first, second, 0, 4, 1, 5),
    v128.shuffle<f32>(first, second, 2, 6, 3, 7),
  );
  const sums = f32x4.add(pairs, v128.shuffle<f32>(pairs, pairs, 2, 3, 2, 3));
  v128.store32_lane(out + step, sums, 1);
  v128.store32_lane(out, sums, 0);
}

/**
 * A block of 4 × 2 keeps eight sums and their operands within x64's sixteen vector registers.
 * It stores those of the `a`s up to `last`. Its callers inline it, or they would take a sixth longer.
 */
function block(
  out: usize,
  aStep: usize,
  bStep: usize,
  last: usize,
  a0: usize,
  a1: usize,
  a2: usize,
  a3: usize,
  b0: usize,
  b1: usize,
  stride: usize,
): void {
  let s00 = f32x4.splat(0);
  let s01 = s00;
  let s10 = s00;
  let s11 = s00;
  let s20 = s00;
  let s21 = s00;
  let s30 = s00;
  let s31 = s00;
  let steps = stride / 16;
  // Two steps share their addresses. The test between them keeps V8 from loading both at once, for
  // which it has too few registers.
  do {
    let y0 = v128.load(b0);
    let y1 = v128.load(b1);
    let x = v128.load(a0);
    s00 = f32x4.add(s00, f32x4.mul(x, y0));
    s01 = f32x4.add(s01, f32x4.mul(x, y1));
    x = v128.load(a1);
    s10 = f32x4.add(s10, f32x4.mul(x, y0));
    s11 = f32x4.add(s11, f32x4.mul(x, y1));
    x = v128.load(a2);
    s20 = f32x4.add(s20, f32x4.mul(x, y0));
    s21 = f32x4.add(s21, f32x4.mul(x, y1));
    x = v128.load(a3);
    s30 = f32x4.add(s30, f32x4.mul(x, y0));
    s31 = f32x4.add(s31, f32x4.mul(x, y1));
    if (--steps === 0) break;
    y0 = v128.load(b0, 16);
    y1 = v128.load(b1, 16);
    x = v128.load(a0, 16);
    s00 = f32x4.add(s00, f32x4.mul(x, y0));
    s01 = f32x4.add(s01, f32x4.mul(x, y1));
    x = v128.load(a1, 16);
    s10 = f32x4.add(s10, f32x4.mul(x, y0));
    s11 = f32x4.add(s11, f32x4.mul(x, y1));
    x = v128.load(a2, 16);
    s20 = f32x4.add(s20, f32x4.mul(x, y0));
    s21 = f32x4.add(s21, f32x4.mul(x, y1));
    x = v128.load(a3, 16);
    s30 = f32x4.add(s30, f32x4.mul(x, y0));
    s31 = f32x4.add(s31, f32x4.mul(x, y1));
    a0 += 32;
    a1 += 32;
    a2 += 32;
    a3 += 32;
    b0 += 32;
    b1 += 32;
  } while (--steps > 0);
  storeSums(out + aStep * min<usize>(3, last), bStep, s30, s31);
  storeSums(out + aStep * min<usize>(2, last), bStep, s20, s21);
  storeSums(out + aStep * min<usize>(1, last), bStep, s10, s11);
  storeSums(out, bStep, s00, s01);
}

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
      const cell = out + row * outStride + column * 4;
      const step: usize = column + 1 < columns ? 4 : 0;
      inline.always(block(cell, outStride, step, 3, a0, a1, a2, a3, b0, b0 + stride, stride));
    }
  }
}

/** The row at `index` in a list, or its last row for an index past the end. */
export function rowAt(
  table: usize,
  stride: usize,
  members: usize,
  index: usize,
  count: usize,
): usize {
  return table + load<usize>(members + min(index, count - 1) * 4) * stride;
}

export function memberProducts(
  out: usize,
  table: usize,
  depth: usize,
  rowMembers: usize,
  rows: usize,
  columnMembers: usize,
  columns: usize,
): void {
  stridedProducts(out, columns * 4, table, depth, rowMembers, rows, columnMembers, columns);
}

export function stridedProducts(
  out: usize,
  outStride: usize,
  table: usize,
  depth: usize,
  rowMembers: usize,
  rows: usize,
  columnMembers: usize,
  columns: usize,
): void {
  // One or two rows would leave half of each block idle, so they change places with the columns.
  const few = (rows & 3) < 3 ? rows & 3 : 0;
  const most = rows - few;
  blocks(out, outStride, 4, table, depth * 4, rowMembers, most, columnMembers, columns);
  if (few === 0) return;
  const rest = rowMembers + most * 4;
  blocks(out + most * outStride, 4, outStride, table, depth * 4, columnMembers, columns, rest, few);
}

function blocks(
  out: usize,
  aStep: usize,
  bStep: usize,
  table: usize,
  stride: usize,
  aMembers: usize,
  aCount: usize,
  bMembers: usize,
  bCount: usize,
): void {
  for (let a: usize = 0; a < aCount; a += 4) {
    const a0 = rowAt(table, stride, aMembers, a, aCount);
    const a1 = rowAt(table, stride, aMembers, a + 1, aCount);
    const a2 = rowAt(table, stride, aMembers, a + 2, aCount);
    const a3 = rowAt(table, stride, aMembers, a + 3, aCount);
    for (let b: usize = 0; b < bCount; b += 2) {
      const b0 = rowAt(table, stride, bMembers, b, bCount);
      const b1 = rowAt(table, stride, bMembers, b + 1, bCount);
      const cell = out + a * aStep + b * bStep;
      const step = select<usize>(bStep, 0, b + 1 < bCount);
      inline.always(block(cell, aStep, step, aCount - 1 - a, a0, a1, a2, a3, b0, b1, stride));
    }
  }
}
