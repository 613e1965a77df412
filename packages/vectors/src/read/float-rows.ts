import type { Matrix } from "@clsts/kernels";
import type { ByteReader } from "./byte-reader.js";
import { checkDimensions, checkSize } from "./limits.js";
import { RowStore } from "./row-store.js";

export interface FloatRows {
  rows: number;
  columns: number;
  /** The bytes in each little-endian float. */
  width: number;
  isColumnOrder?: boolean;
}

/** A binary matrix's rows, each in the same reused array. */
export function floatRows(reader: ByteReader, shape: FloatRows): AsyncGenerator<Float32Array> {
  checkDimensions(reader.name, shape.columns);
  return shape.isColumnOrder ? transposedRows(reader, shape) : storedRows(reader, shape);
}

/** No row is whole before the last column, so all of the matrix is held. */
async function* transposedRows(
  reader: ByteReader,
  { rows, columns, width }: FloatRows,
): AsyncGenerator<Float32Array> {
  checkSize(reader.name, rows, columns);
  // The buffers for a column are sized by the header's claim, so one column has to arrive first.
  if (!(await reader.fill(rows * width))) throw reader.truncated("its matrix");
  const stored: Float32Array[] = [];
  for await (const column of storedRows(reader, { rows: columns, columns: rows, width })) {
    stored.push(column.slice());
  }
  const vector = new Float32Array(columns);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) vector[column] = stored[column][row];
    yield vector;
  }
}

async function* storedRows(
  reader: ByteReader,
  { rows, columns, width }: FloatRows,
): AsyncGenerator<Float32Array> {
  const bytes = new Uint8Array(columns * width);
  const row = width === 4 ? new Float32Array(bytes.buffer) : new Float32Array(columns);
  for (let count = 0; count < rows; count++) {
    bytes.set(await reader.take(bytes.length, "its matrix"));
    if (width === 8) row.set(new Float64Array(bytes.buffer));
    if (width === 2) row.set(Array.from(new Uint16Array(bytes.buffer), fromHalf));
    yield row;
  }
}

export async function readMatrix(reader: ByteReader, shape: FloatRows): Promise<Matrix> {
  checkSize(reader.name, shape.rows, shape.columns);
  const store = new RowStore(shape.columns);
  for await (const row of floatRows(reader, shape)) store.push(row);
  return store.finish();
}

/** IEEE 754 binary16. */
function fromHalf(bits: number): number {
  const [sign, exponent, fraction] = [bits >> 15 ? -1 : 1, (bits >> 10) & 31, (bits & 1023) / 1024];
  if (exponent === 31) return fraction === 0 ? sign * Number.POSITIVE_INFINITY : Number.NaN;
  return sign * (exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15));
}
