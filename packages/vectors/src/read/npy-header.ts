import { invalidVectors } from "../errors.js";
import { describeForeignFile } from "../foreign-files.js";

/** Enough for the header of any matrix. */
export const NPY_HEADER_BYTES = 4096;

export interface NpyHeader {
  rows: number;
  columns: number;
  /** NumPy's name for the elements, such as `<f4`. */
  type: string;
  /** Whether whole columns follow each other, as in a saved transpose. */
  isColumnOrder: boolean;
  dataStart: number;
}

export function isNpy(head: Uint8Array): boolean {
  return String.fromCharCode(...head.subarray(0, 6)) === "\x93NUMPY";
}

export function parseNpyHeader(head: Uint8Array, name: string): NpyHeader {
  if (!isNpy(head)) {
    const foreign = describeForeignFile(head) ?? "some other kind of file. Copy it again";
    throw invalidVectors(name, `is not a NumPy array but ${foreign}`);
  }
  // The length takes two bytes in version 1 and four later, of which a matrix needs only two.
  const dataStart = (head[6] === 1 ? 10 : 12) + head[8] + 256 * head[9];
  if (!(dataStart <= head.length)) {
    throw invalidVectors(name, "is truncated or damaged in its header. Copy or download it again");
  }
  const text = String.fromCharCode(...head.subarray(0, dataStart));
  const [, rows, columns] = /'shape': *\((\d+)L?, *(\d+)L?,? *\)/.exec(text) ?? [];
  const [, type] = /'descr': *'([^']+)'/.exec(text) ?? [];
  if (rows === undefined || type === undefined) {
    throw invalidVectors(name, "is not a matrix of numbers. Save one with a row for each word");
  }
  const isColumnOrder = /'fortran_order': *True/.test(text);
  return { rows: Number(rows), columns: Number(columns), type, isColumnOrder, dataStart };
}
