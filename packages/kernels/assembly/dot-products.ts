/** Stores the lane sums of `first` and `second` side by side, or only the first. */
function storeSums(out: usize, first: v128, second: v128, both: bool): void {
  const pairs = f32x4.add(
    v128.shuffle<f32>(first, second, 0, 4, 1, 5),
    v128.shuffle<f32>(first, second, 2, 6, 3, 7),
  );
  const sums = f32x4.add(pairs, v128.shuffle<f32>(pairs, pairs, 2, 3, 2, 3));
  if (both) v128.store64_lane(out, sums, 0);
  else v128.store32_lane(out, sums, 0);
}

/**
 * A block of 4 × 2 keeps eight sums and their operands within x64's sixteen vector registers.
 * Its callers inline it, or they would take a sixth longer.
 */
function block(
  out: usize,
  outStride: usize,
  a0: usize,
  a1: usize,
  a2: usize,
  a3: usize,
  b0: usize,
  b1: usize,
  stride: usize,
  both: bool,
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
  storeSums(out, s00, s01, both);
  storeSums(out + outStride, s10, s11, both);
  storeSums(out + outStride * 2, s20, s21, both);
  storeSums(out + outStride * 3, s30, s31, both);
}

/** A block of 2 × 2, for the last one or two rows. */
function halfBlock(
  out: usize,
  outStride: usize,
  a0: usize,
  a1: usize,
  b0: usize,
  b1: usize,
  stride: usize,
  both: bool,
): void {
  let s00 = f32x4.splat(0);
  let s01 = s00;
  let s10 = s00;
  let s11 = s00;
  for (let at: usize = 0; at < stride; at += 16) {
    const x0 = v128.load(a0 + at);
    const x1 = v128.load(a1 + at);
    const y0 = v128.load(b0 + at);
    const y1 = v128.load(b1 + at);
    s00 = f32x4.add(s00, f32x4.mul(x0, y0));
    s01 = f32x4.add(s01, f32x4.mul(x0, y1));
    s10 = f32x4.add(s10, f32x4.mul(x1, y0));
    s11 = f32x4.add(s11, f32x4.mul(x1, y1));
  }
  storeSums(out, s00, s01, both);
  storeSums(out + outStride, s10, s11, both);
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
      const both = column + 1 < columns;
      inline.always(block(cell, outStride, a0, a1, a2, a3, b0, b0 + stride, stride, both));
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
  const stride = depth * 4;
  for (let row: usize = 0; row < rows; row += 4) {
    const a0 = rowAt(table, stride, rowMembers, row, rows);
    const a1 = rowAt(table, stride, rowMembers, row + 1, rows);
    const a2 = rowAt(table, stride, rowMembers, row + 2, rows);
    const a3 = rowAt(table, stride, rowMembers, row + 3, rows);
    for (let column: usize = 0; column < columns; column += 2) {
      const b0 = rowAt(table, stride, columnMembers, column, columns);
      const b1 = rowAt(table, stride, columnMembers, column + 1, columns);
      const cell = out + row * outStride + column * 4;
      const both = column + 1 < columns;
      if (rows - row <= 2) halfBlock(cell, outStride, a0, a1, b0, b1, stride, both);
      else inline.always(block(cell, outStride, a0, a1, a2, a3, b0, b1, stride, both));
    }
  }
}
