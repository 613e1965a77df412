import { type Band, type Point, placeOf } from "./band.js";

/** How many source and target sentences a group has. */
export type Shape = readonly [rows: number, columns: number];

export interface PathModel {
  /** At most 126. */
  readonly shapes: readonly Shape[];
  /** What the group that starts at a point adds to a path. -Infinity forbids it. */
  gain(row: number, column: number, rows: number, columns: number): number;
  /**
   * A gap leaves out a run of sentences of either side or both. It costs `open` once and `extend`
   * for each sentence, so that a missing chapter is one event and not many. Both are finite.
   */
  readonly gap: { readonly open: number; readonly extend: number };
}

/** The states of Gotoh (1982): whether a path's last step was a group or part of a gap. */
const GROUP = 0;
const GAP = 1;

const GAP_STEPS: readonly Shape[] = [
  [0, 1],
  [1, 0],
];

/** The path through the band with the greatest gain, in time and memory linear in the band's size. */
export function bestPath(band: Band, { shapes, gain, gap }: PathModel): Point[] {
  const steps = [...GAP_STEPS, ...shapes];
  const size = 2 * band.offsets[band.rows + 1];
  const totals = new Float64Array(size).fill(Number.NEGATIVE_INFINITY);
  // Twice the index of the last step, plus the state before it.
  const moves = new Uint8Array(size);
  totals[GROUP] = 0;
  for (let row = 0, end = 0; row <= band.rows; row++) {
    for (let column = band.first[row]; column <= band.last[row]; column++, end += 2) {
      for (let step = 0; step < steps.length; step++) {
        const rows = steps[step][0];
        const columns = steps[step][1];
        const start = 2 * placeOf(band, row - rows, column - columns);
        if (start < 0) continue;
        const state = step < GAP_STEPS.length ? GAP : GROUP;
        const afterGroup = totals[start + GROUP] - (state === GAP ? gap.open : 0);
        const afterGap = totals[start + GAP];
        const added =
          state === GAP ? -gap.extend : gain(row - rows, column - columns, rows, columns);
        const total = Math.max(afterGroup, afterGap) + added;
        if (total <= totals[end + state]) continue;
        totals[end + state] = total;
        moves[end + state] = 2 * step + (afterGap > afterGroup ? GAP : GROUP);
      }
    }
  }

  let { rows: row, columns: column } = band;
  let state = totals[size - 2 + GAP] > totals[size - 2 + GROUP] ? GAP : GROUP;
  const path: Point[] = [[row, column]];
  while (row > 0 || column > 0) {
    const move = moves[2 * placeOf(band, row, column) + state];
    const [rows, columns] = steps[move >> 1];
    row -= rows;
    column -= columns;
    state = move & 1;
    path.push([row, column]);
  }
  return path.reverse();
}
