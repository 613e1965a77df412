function lowBytes(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function lowShorts(a: v128, b: v128): v128 {
  return v128.shuffle<i16>(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

function highShorts(a: v128, b: v128): v128 {
  return v128.shuffle<i16>(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

function lowWords(a: v128, b: v128): v128 {
  return v128.shuffle<i32>(a, b, 0, 4, 1, 5);
}

function highWords(a: v128, b: v128): v128 {
  return v128.shuffle<i32>(a, b, 2, 6, 3, 7);
}

function interleaveRows(cell: usize, stride: usize): v128 {
  return lowBytes(v128.load64_zero(cell), v128.load64_zero(cell + stride));
}

function storeHalves(cell: usize, stride: usize, halves: v128): void {
  v128.store64_lane(cell, halves, 0);
  v128.store64_lane(cell + stride, halves, 1);
}

/** Blocks of 8 × 8, by interleaving bytes, then pairs, then fours. */
export function transposeBytes(out: usize, table: usize, rows: usize, columns: usize): void {
  // Bands of 64 rows fill whole cache lines of the output.
  for (let band: usize = 0; band < rows; band += 64) {
    const bandEnd = min(band + 64, rows);
    for (let column: usize = 0; column < columns; column += 8) {
      for (let row = band; row < bandEnd; row += 8) {
        const from = table + row * columns + column;
        const r01 = interleaveRows(from, columns);
        const r23 = interleaveRows(from + columns * 2, columns);
        const r45 = interleaveRows(from + columns * 4, columns);
        const r67 = interleaveRows(from + columns * 6, columns);
        const topLeft = lowShorts(r01, r23);
        const topRight = highShorts(r01, r23);
        const bottomLeft = lowShorts(r45, r67);
        const bottomRight = highShorts(r45, r67);
        const to = out + column * rows + row;
        storeHalves(to, rows, lowWords(topLeft, bottomLeft));
        storeHalves(to + rows * 2, rows, highWords(topLeft, bottomLeft));
        storeHalves(to + rows * 4, rows, lowWords(topRight, bottomRight));
        storeHalves(to + rows * 6, rows, highWords(topRight, bottomRight));
      }
    }
  }
}
