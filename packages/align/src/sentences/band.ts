/** A place between sentences: how many of the source and of the target lie before it. */
export type Point = readonly [row: number, column: number];

/**
 * The points that an alignment may pass. Row `i` holds the columns from `first[i]` to `last[i]`,
 * and neither bound ever falls. The band joins (0, 0) to (`rows`, `columns`).
 */
export interface Band {
  readonly rows: number;
  readonly columns: number;
  readonly first: Int32Array;
  readonly last: Int32Array;
  /** Where each row starts in a flat table of the band's points. One more entry gives its size. */
  readonly offsets: Int32Array;
}

/** The points within `radius` rows and columns of any way from each point of `path` to the next. */
export function bandAround(path: readonly Point[], radius: number): Band {
  const [rows, columns] = path[path.length - 1];
  const first = new Int32Array(rows + 1).fill(columns);
  const last = new Int32Array(rows + 1);
  for (const [step, [bottom, right]] of path.entries()) {
    const [top, left] = path[Math.max(0, step - 1)];
    for (let row = Math.max(0, top - radius); row <= Math.min(rows, bottom + radius); row++) {
      first[row] = Math.min(first[row], Math.max(0, left - radius));
      last[row] = Math.min(columns, right + radius);
    }
  }
  const offsets = new Int32Array(rows + 2);
  for (let row = 0; row <= rows; row++) {
    offsets[row + 1] = offsets[row] + last[row] - first[row] + 1;
  }
  return { rows, columns, first, last, offsets };
}

/** The same points with rows and columns exchanged. */
export function transposeBand({ rows, columns, first, last }: Band): Band {
  const top = new Int32Array(columns + 1);
  const bottom = new Int32Array(columns + 1);
  const offsets = new Int32Array(columns + 2);
  for (let column = 0, from = 0, to = 0; column <= columns; column++) {
    while (last[from] < column) from++;
    while (to < rows && first[to + 1] <= column) to++;
    top[column] = from;
    bottom[column] = to;
    offsets[column + 1] = offsets[column] + to - from + 1;
  }
  return { rows: columns, columns: rows, first: top, last: bottom, offsets };
}

/** A point's place in a flat table, or -1 outside the band. */
export function placeOf({ first, last, offsets }: Band, row: number, column: number): number {
  return row >= 0 && column >= first[row] && column <= last[row]
    ? offsets[row] + column - first[row]
    : -1;
}
