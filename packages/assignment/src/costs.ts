import { inputError } from "@clsts/errors";

/** Row-major. `data` may be longer than `rows × columns`, so one buffer can serve many sizes. */
interface Matrix {
  readonly rows: number;
  readonly columns: number;
  readonly data: Float32Array | Float64Array;
}

type Rows = readonly ArrayLike<number>[];

/** An array of rows, or a row-major matrix. */
export type Costs = Rows | Matrix;

/** The most cells a matrix may have (8,192 × 8,192): the solver's copy then takes 512 MB. */
export const MAXIMUM_CELLS = 2 ** 26;

/** Past this, a sum of costs could overflow and read as a forbidden cell. */
const MAXIMUM_MAGNITUDE = 1e300;

function isRows(costs: Costs): costs is Rows {
  return Array.isArray(costs);
}

function invalid(message: string): Error {
  return inputError("CLSTS_INVALID_COSTS", message);
}

function invalidCell(value: unknown, row: number, column: number): Error {
  const shown = typeof value === "string" ? `the string "${value}"` : String(value);
  return invalid(
    `The cost at row ${row}, column ${column} (counted from 0) is ${shown}. ` +
      `Give a number within ±${MAXIMUM_MAGNITUDE}, or Infinity to forbid the cell.`,
  );
}

function checkSize(rows: number, columns: number): void {
  if (Math.max(rows * columns, rows, columns) <= MAXIMUM_CELLS) return;
  throw inputError(
    "CLSTS_TOO_LARGE",
    `${rows} × ${columns} costs are past the limit of ${MAXIMUM_CELLS} cells. Split the problem.`,
  );
}

function isCount(value: number): boolean {
  return Number.isInteger(value) && value >= 0;
}

/** The shape of `costs`, checked. Its cells are checked as they are copied. */
export function shapeOf(costs: Costs): { readonly rows: number; readonly columns: number } {
  if (isRows(costs)) {
    const shape = { rows: costs.length, columns: costs[0]?.length ?? 0 };
    checkSize(shape.rows, shape.columns);
    return shape;
  }
  if (!costs?.data || !isCount(costs.rows) || !isCount(costs.columns)) {
    throw invalid("Costs must be an array of rows, or { rows, columns, data } with whole sizes.");
  }
  checkSize(costs.rows, costs.columns);
  return costs;
}

export function costAt(costs: Costs, row: number, column: number): number {
  return isRows(costs) ? costs[row][column] : costs.data[row * costs.columns + column];
}

function checkedRow(costs: Rows, row: number, columns: number): ArrayLike<number> {
  const length = costs[row]?.length;
  if (length === columns) return costs[row];
  if (length === undefined) throw invalid(`Row ${row} (counted from 0) is not an array of costs.`);
  throw invalid(
    `The costs are ragged at row ${row}, column ${Math.min(length, columns)} (counted from 0): ` +
      `that row has ${length} cells and the first has ${columns}. Pad rows with Infinity.`,
  );
}

/**
 * Writes `sign × costs` to `out` with the shorter side as its rows, and forbidden cells as Infinity.
 */
export function copyCosts(
  out: Float64Array,
  costs: Costs,
  rows: number,
  columns: number,
  sign: number,
): void {
  const rowStep = rows > columns ? 1 : columns;
  const columnStep = rows > columns ? rows : 1;
  const isTyped = !isRows(costs) && ArrayBuffer.isView(costs.data);
  if (isTyped && copyFinite(out, costs, rowStep, columnStep, sign)) return;
  for (let row = 0; row < rows; row++) {
    const cells = isRows(costs) ? checkedRow(costs, row, columns) : costs.data;
    const start = isRows(costs) ? 0 : row * columns;
    for (let column = 0, to = row * rowStep; column < columns; column++, to += columnStep) {
      const value = cells[start + column];
      if (typeof value === "number" && Math.abs(value) <= MAXIMUM_MAGNITUDE) out[to] = sign * value;
      else if (value === Infinity || value === -Infinity) out[to] = Infinity;
      else throw invalidCell(value, row, column);
    }
  }
}

/**
 * The same copy for a typed array, with one check for all of its cells.
 * Returns false if one may be missing, forbidden or invalid.
 */
function copyFinite(
  out: Float64Array,
  { rows, columns, data }: Matrix,
  rowStep: number,
  columnStep: number,
  sign: number,
): boolean {
  if (typeof data[rows * columns - 1] !== "number") return false;
  let sum = 0;
  for (let row = 0, from = 0; row < rows; row++) {
    const end = from + columns;
    for (let to = row * rowStep; from < end; from++, to = (to + columnStep) | 0) {
      const cost = sign * data[from];
      out[to] = cost;
      sum += Math.abs(cost);
    }
  }
  return sum <= MAXIMUM_MAGNITUDE;
}
