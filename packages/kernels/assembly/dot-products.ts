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
    for (let column: usize = 0; column < columns; column += 2) {
      // With an index instead of two moving pointers, V8 multiplies out each address on every turn.
      let a = left + row * stride;
      let b = right + column * stride;
      const end = a + stride;
      let s00 = f32x4.splat(0);
      let s01 = s00;
      let s10 = s00;
      let s11 = s00;
      let s20 = s00;
      let s21 = s00;
      let s30 = s00;
      let s31 = s00;
      for (; a < end; a += 16, b += 16) {
        const y0 = v128.load(b);
        const y1 = v128.load(b + stride);
        let x = v128.load(a);
        s00 = f32x4.add(s00, f32x4.mul(x, y0));
        s01 = f32x4.add(s01, f32x4.mul(x, y1));
        x = v128.load(a + stride);
        s10 = f32x4.add(s10, f32x4.mul(x, y0));
        s11 = f32x4.add(s11, f32x4.mul(x, y1));
        x = v128.load(a + stride * 2);
        s20 = f32x4.add(s20, f32x4.mul(x, y0));
        s21 = f32x4.add(s21, f32x4.mul(x, y1));
        x = v128.load(a + stride * 3);
        s30 = f32x4.add(s30, f32x4.mul(x, y0));
        s31 = f32x4.add(s31, f32x4.mul(x, y1));
      }
      const cell = out + row * outStride + column * 4;
      const both = column + 1 < columns;
      storeSums(cell, s00, s01, both);
      storeSums(cell + outStride, s10, s11, both);
      storeSums(cell + outStride * 2, s20, s21, both);
      storeSums(cell + outStride * 3, s30, s31, both);
    }
  }
}

/** The row at `index` in a list, or its last row for an index past the end. */
function rowAt(table: usize, stride: usize, members: usize, index: usize, count: usize): usize {
  return table + load<usize>(members + min(index, count - 1) * 4) * stride;
}

/**
 * The blocks and the order of the sums are those of `dotProducts`. The loop is its own, since rows
 * that lie anywhere take six moving pointers where rows in order take two.
 */
export function memberProducts(
  out: usize,
  table: usize,
  depth: usize,
  rowMembers: usize,
  rows: usize,
  columnMembers: usize,
  columns: usize,
): void {
  const stride = depth * 4;
  const outStride = columns * 4;
  let row: usize = 0;
  for (; row + 2 < rows; row += 4) {
    const first = rowAt(table, stride, rowMembers, row, rows);
    const second = rowAt(table, stride, rowMembers, row + 1, rows);
    const third = rowAt(table, stride, rowMembers, row + 2, rows);
    const fourth = rowAt(table, stride, rowMembers, row + 3, rows);
    for (let column: usize = 0; column < columns; column += 2) {
      let a0 = first;
      let a1 = second;
      let a2 = third;
      let a3 = fourth;
      let b0 = rowAt(table, stride, columnMembers, column, columns);
      let b1 = rowAt(table, stride, columnMembers, column + 1, columns);
      const end = b0 + stride;
      let s00 = f32x4.splat(0);
      let s01 = s00;
      let s10 = s00;
      let s11 = s00;
      let s20 = s00;
      let s21 = s00;
      let s30 = s00;
      let s31 = s00;
      do {
        const y0 = v128.load(b0);
        const y1 = v128.load(b1);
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
        a0 += 16;
        a1 += 16;
        a2 += 16;
        a3 += 16;
        b0 += 16;
        b1 += 16;
      } while (b0 < end);
      const cell = out + row * outStride + column * 4;
      const both = column + 1 < columns;
      storeSums(cell, s00, s01, both);
      storeSums(cell + outStride, s10, s11, both);
      storeSums(cell + outStride * 2, s20, s21, both);
      storeSums(cell + outStride * 3, s30, s31, both);
    }
  }
  if (row >= rows) return;
  const first = rowAt(table, stride, rowMembers, row, rows);
  const second = rowAt(table, stride, rowMembers, row + 1, rows);
  for (let column: usize = 0; column < columns; column += 2) {
    const b0 = rowAt(table, stride, columnMembers, column, columns);
    const b1 = rowAt(table, stride, columnMembers, column + 1, columns);
    halfBlock(
      out + row * outStride + column * 4,
      outStride,
      first,
      second,
      b0,
      b1,
      stride,
      column + 1 < columns,
    );
  }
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
  for (const end = b0 + stride; b0 < end; a0 += 16, a1 += 16, b0 += 16, b1 += 16) {
    const x0 = v128.load(a0);
    const x1 = v128.load(a1);
    const y0 = v128.load(b0);
    const y1 = v128.load(b1);
    s00 = f32x4.add(s00, f32x4.mul(x0, y0));
    s01 = f32x4.add(s01, f32x4.mul(x0, y1));
    s10 = f32x4.add(s10, f32x4.mul(x1, y0));
    s11 = f32x4.add(s11, f32x4.mul(x1, y1));
  }
  storeSums(out, s00, s01, both);
  storeSums(out + outStride, s10, s11, both);
}
