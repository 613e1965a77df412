import type { GromovProblem } from "./problem.js";

/** out = left × right, for row-major `rows × inner` and `inner × columns` matrices. */
export function multiply(
  out: Float64Array,
  left: Float64Array,
  right: Float64Array,
  rows: number,
  inner: number,
  columns: number,
): void {
  out.fill(0, 0, rows * columns);
  // Four rows of `right` at a time stay in the cache, and quarter the writes to `out`.
  let index = 0;
  for (; index + 4 <= inner; index += 4) {
    for (let row = 0, cell = 0; row < rows; row++) {
      const at = row * inner + index;
      const a = left[at];
      const b = left[at + 1];
      const c = left[at + 2];
      const d = left[at + 3];
      for (let from = index * columns, end = from + columns; from < end; from++) {
        out[cell++] +=
          a * right[from] +
          b * right[from + columns] +
          (c * right[from + 2 * columns] + d * right[from + 3 * columns]);
      }
    }
  }
  for (; index < inner; index++) {
    for (let row = 0, cell = 0; row < rows; row++) {
      const a = left[row * inner + index];
      for (let from = index * columns, end = from + columns; from < end; from++)
        out[cell++] += a * right[from];
    }
  }
}

/** Sets the gradient to −4 A T B for a dense plan T. */
export function updateGradient({
  rows,
  columns,
  sourceDistances,
  targetDistances,
  plan,
  gradient,
}: GromovProblem): void {
  const half = new Float64Array(rows * columns);
  multiply(half, plan.data, targetDistances, rows, columns, columns);
  for (let cell = 0; cell < half.length; cell++) half[cell] *= -4;
  multiply(gradient.data, sourceDistances, half, rows, rows, columns);
}
