import type { VectorTable } from "../vector-table.js";
import type { ByteReader } from "./byte-reader.js";
import { checkDimensions, checkSize } from "./limits.js";
import { RowStore } from "./row-store.js";

export interface FloatRows {
  rows: number;
  columns: number;
  /** The bytes in each little-endian float. */
  width: number;
}

/** A binary matrix's rows, each in the same reused array. */
export async function* floatRows(
  reader: ByteReader,
  { rows, columns, width }: FloatRows,
): AsyncGenerator<Float32Array> {
  checkDimensions(reader.name, columns);
  const bytes = new Uint8Array(columns * width);
  const row = width === 4 ? new Float32Array(bytes.buffer) : new Float32Array(columns);
  for (let count = 0; count < rows; count++) {
    bytes.set(await reader.take(bytes.length, "its matrix"));
    if (width === 8) row.set(new Float64Array(bytes.buffer));
    if (width === 2) row.set(Array.from(new Uint16Array(bytes.buffer), fromHalf));
    yield row;
  }
}

export async function readMatrix(
  reader: ByteReader,
  shape: FloatRows,
): Promise<VectorTable["vectors"]> {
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
