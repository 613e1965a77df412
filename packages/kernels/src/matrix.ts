/** A dense table of numbers, row after row. */
export interface Matrix {
  readonly rows: number;
  readonly columns: number;
  readonly data: Float32Array;
}

/** A matrix of zeros. */
export function createMatrix(rows: number, columns: number): Matrix {
  return { rows, columns, data: new Float32Array(rows * columns) };
}

/** A new matrix whose rows are the columns of `matrix`. */
export function transpose(matrix: Matrix): Matrix {
  const { rows, columns, data } = matrix;
  const result = createMatrix(columns, rows);
  // Bands of rows keep the scattered writes within a few cache lines.
  for (let band = 0; band < rows; band += 16) {
    const end = Math.min(band + 16, rows);
    for (let column = 0; column < columns; column++) {
      for (let row = band; row < end; row++) {
        result.data[column * rows + row] = data[row * columns + column];
      }
    }
  }
  return result;
}
