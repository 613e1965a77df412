import { inputError } from "@clsts/errors";
import { shown } from "./errors.js";

export interface Shape {
  readonly rows: number;
  readonly columns: number;
}

/** Row-major. `data` may be longer than `rows × columns`, so one buffer can serve many sizes. */
interface Matrix extends Shape {
  readonly data: Float32Array | Float64Array;
}

type Rows = readonly ArrayLike<number>[];

/** An array of rows, or a row-major matrix. An infinite cost of either sign forbids its cell. */
export type Costs = Rows | Matrix;

/** One point a row, as an array of rows or a row-major matrix. */
export type Points = Rows | Matrix;

/** 8,192 × 8,192: a copy of the costs then takes 512 MB. */
const MAXIMUM_CELLS = 2 ** 26;
/** The solvers keep about 100 bytes for each row and column. */
const MAXIMUM_SIDE = 2 ** 20;
/** Costs and weights up to this can be multiplied and summed without overflow. */
export const MAXIMUM_MAGNITUDE = 1e100;

type Noun = "costs" | "points";

function invalid(noun: Noun, message: string): Error {
  return inputError(noun === "costs" ? "CLSTS_INVALID_COSTS" : "CLSTS_INVALID_POINTS", message);
}

export function invalidCell(noun: Noun, value: unknown, row: number, column: number): Error {
  return invalid(
    noun,
    `The ${noun} have ${shown(value)} at row ${row}, column ${column} (counted from 0). Give a ` +
      `number within ±${MAXIMUM_MAGNITUDE}${noun === "costs" ? ", or Infinity to forbid the cell" : ""}.`,
  );
}

function isRows(matrix: Costs): matrix is Rows {
  return Array.isArray(matrix);
}

function isCount(value: number): boolean {
  return Number.isInteger(value) && value >= 0;
}

/** The shape of `matrix`, checked against the size limits. Its cells are not read. */
export function shapeOf(matrix: Costs, noun: Noun = "costs"): Shape {
  if (!isRows(matrix) && !(matrix?.data && isCount(matrix.rows) && isCount(matrix.columns))) {
    throw invalid(noun, `Give ${noun} as an array of rows, or as { rows, columns, data }.`);
  }
  const shape = isRows(matrix) ? { rows: matrix.length, columns: matrix[0]?.length ?? 0 } : matrix;
  const { rows, columns } = shape;
  if (rows * columns <= MAXIMUM_CELLS && rows <= MAXIMUM_SIDE && columns <= MAXIMUM_SIDE)
    return shape;
  throw inputError(
    "CLSTS_TOO_LARGE",
    `${rows} × ${columns} ${noun} are past the limit of ${MAXIMUM_CELLS} cells and ${MAXIMUM_SIDE} a side. ` +
      "Split the problem.",
  );
}

/** The array that holds a row, from `rowStart` on. */
export function rowCells(matrix: Costs, row: number, columns: number, noun: Noun) {
  if (!isRows(matrix)) return matrix.data;
  const length = matrix[row]?.length;
  if (length === columns) return matrix[row];
  if (length === undefined) throw invalid(noun, `Row ${row} (counted from 0) is not an array.`);
  throw invalid(
    noun,
    `The ${noun} are ragged at row ${row}, column ${Math.min(length, columns)} (counted from 0): ` +
      `that row has ${length} cells and the first has ${columns}. Give every row the same length.`,
  );
}

export function rowStart(matrix: Costs, row: number): number {
  return isRows(matrix) ? 0 : row * matrix.columns;
}

/** Writes the checked costs to `out`, row-major, with every forbidden cell as +Infinity. */
export function copyCosts(out: Float64Array, costs: Costs, rows: number, columns: number): void {
  for (let row = 0, to = 0; row < rows; row++) {
    const cells = rowCells(costs, row, columns, "costs");
    const start = rowStart(costs, row);
    for (let column = 0; column < columns; column++, to++) {
      const value = cells[start + column];
      if (typeof value === "number" && Math.abs(value) <= MAXIMUM_MAGNITUDE) out[to] = value;
      else if (value === Infinity || value === -Infinity) out[to] = Infinity;
      else throw invalidCell("costs", value, row, column);
    }
  }
}
