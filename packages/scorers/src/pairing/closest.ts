import type { Matrix } from "@clsts/kernels";

/** The highest cell of each row and of each column of a matrix, or 0. Either may have spare room. */
export interface Closest {
  readonly ofRows: Float32Array;
  readonly ofColumns: Float32Array;
}

/** For a matrix that the kernel does not take. */
export function closestAnySize({ rows, columns, data }: Matrix): Closest {
  const ofRows = new Float32Array(rows);
  const ofColumns = new Float32Array(columns);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      if (data[cell] > ofRows[row]) ofRows[row] = data[cell];
      if (data[cell] > ofColumns[column]) ofColumns[column] = data[cell];
    }
  }
  return { ofRows, ofColumns };
}
