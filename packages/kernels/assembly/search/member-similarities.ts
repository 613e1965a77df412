import { rowAt } from "../dot-products";

/** As in `../similarity-tile.ts`. */
const SHIFT = 22;

function addProducts(sums: v128, pair: v128, columns: v128): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(pair, columns));
}

/** Eight bytes, and zeros after them if they open a panel. Narrowing clamps a cosine to 0…255. */
function storeBytes(cell: usize, low: v128, high: v128): void {
  const shorts = i16x8.narrow_i32x4_s(i32x4.shr_s(low, SHIFT), i32x4.shr_s(high, SHIFT));
  const bytes = i8x16.narrow_i16x8_u(shorts, i16x8.splat(0));
  if (cell & 8) v128.store64_lane(cell, bytes, 0);
  else v128.store(cell, bytes);
}

/** Four rows meet half a panel at a time, so that a sentence's words are padded only to eight. */
export function memberSimilarities(
  out: usize,
  table: usize,
  depth: usize,
  members: usize,
  rows: usize,
  panels: usize,
  columns: usize,
): void {
  const stride = depth * 2;
  const width = (columns + 15) & ~15;
  for (let row: usize = 0; row < rows; row += 4) {
    const a = rowAt(table, stride, members, row, rows);
    const b = rowAt(table, stride, members, row + 1, rows);
    const c = rowAt(table, stride, members, row + 2, rows);
    const d = rowAt(table, stride, members, row + 3, rows);
    for (let column: usize = 0; column < columns; column += 8) {
      let panel = panels + (column & ~15) * stride + (column & 8) * 4;
      // Starting at one half makes the final shift round to nearest.
      let a0 = i32x4.splat(1 << (SHIFT - 1));
      let a1 = a0;
      let b0 = a0;
      let b1 = a0;
      let c0 = a0;
      let c1 = a0;
      let d0 = a0;
      let d1 = a0;
      let at: usize = 0;
      do {
        const low = v128.load(panel);
        const high = v128.load(panel, 16);
        let pair = v128.load32_splat(a + at);
        a0 = addProducts(a0, pair, low);
        a1 = addProducts(a1, pair, high);
        pair = v128.load32_splat(b + at);
        b0 = addProducts(b0, pair, low);
        b1 = addProducts(b1, pair, high);
        pair = v128.load32_splat(c + at);
        c0 = addProducts(c0, pair, low);
        c1 = addProducts(c1, pair, high);
        pair = v128.load32_splat(d + at);
        d0 = addProducts(d0, pair, low);
        d1 = addProducts(d1, pair, high);
        panel += 64;
        at += 4;
      } while (at < stride);
      const cell = out + row * width + column;
      inline.always(storeBytes(cell, a0, a1));
      inline.always(storeBytes(cell + width, b0, b1));
      inline.always(storeBytes(cell + width * 2, c0, c1));
      inline.always(storeBytes(cell + width * 3, d0, d1));
    }
  }
}
