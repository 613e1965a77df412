/** Compressed sparse rows: row `i` has the entries from `starts[i]` up to `starts[i + 1]`. */
export interface SparseMatrix {
  readonly rows: number;
  readonly columns: number;
  readonly starts: Int32Array;
  /** Each entry's column. Entries of a row that share a column add up. */
  readonly members: Int32Array;
  readonly values: Float32Array;
}

/** The matrix with a 1 for each column that each list names. */
export function fromLists(lists: readonly ArrayLike<number>[], columns: number): SparseMatrix {
  const starts = new Int32Array(lists.length + 1);
  for (const [row, list] of lists.entries()) starts[row + 1] = starts[row] + list.length;
  const members = new Int32Array(starts[lists.length]);
  for (const [row, list] of lists.entries()) members.set(list, starts[row]);
  const values = new Float32Array(members.length).fill(1);
  return { rows: lists.length, columns, starts, members, values };
}

/** The same pattern of entries, with other values. */
export function mapValues(
  matrix: SparseMatrix,
  map: (value: number, row: number, column: number) => number,
): SparseMatrix {
  const { rows, starts, members } = matrix;
  const values = new Float32Array(members.length);
  for (let row = 0; row < rows; row++) {
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      values[at] = map(matrix.values[at], row, members[at]);
    }
  }
  return { ...matrix, values };
}

/** Scales each row's entries to a Euclidean length of 1. */
export function normalizeRows(matrix: SparseMatrix): SparseMatrix {
  const { rows, starts, values } = matrix;
  const squares = new Float64Array(rows);
  for (let row = 0; row < rows; row++) {
    for (let at = starts[row]; at < starts[row + 1]; at++) squares[row] += values[at] ** 2;
  }
  return mapValues(matrix, (value, row) => value / (Math.sqrt(squares[row]) || 1));
}

/** The sum of each column, with each row counted as often as its weight says. */
export function columnSums(matrix: SparseMatrix, weights?: Float64Array): Float64Array {
  const { rows, starts, members, values } = matrix;
  const sums = new Float64Array(matrix.columns);
  for (let row = 0; row < rows; row++) {
    const weight = weights?.[row] ?? 1;
    for (let at = starts[row]; at < starts[row + 1]; at++) sums[members[at]] += weight * values[at];
  }
  return sums;
}

export function transposeSparse(matrix: SparseMatrix): SparseMatrix {
  const starts = new Int32Array(matrix.columns + 1);
  for (const column of matrix.members) starts[column + 1]++;
  for (let column = 0; column < matrix.columns; column++) starts[column + 1] += starts[column];
  const next = starts.slice();
  const members = new Int32Array(matrix.members.length);
  const values = new Float32Array(members.length);
  for (let row = 0; row < matrix.rows; row++) {
    for (let at = matrix.starts[row]; at < matrix.starts[row + 1]; at++) {
      const place = next[matrix.members[at]]++;
      members[place] = row;
      values[place] = matrix.values[at];
    }
  }
  return { rows: matrix.columns, columns: matrix.rows, starts, members, values };
}
