import { inputError } from "@clsts/errors";
import { invalidVectors } from "../errors.js";
import { describeForeignFile } from "../foreign-files.js";

/** Enough for the header of any matrix. */
export const NPY_HEADER_BYTES = 4096;
const NEWEST_VERSION = 3;

interface NpyHeader {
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
  const version = head[6];
  if (version > NEWEST_VERSION) {
    const message = `${name} is an npy file of version ${version}, and ${NEWEST_VERSION} is the newest known. Save it in an older one.`;
    throw inputError("CLSTS_UNSUPPORTED_VERSION", message);
  }
  const textStart = version === 1 ? 10 : 12;
  const length = head.subarray(8, textStart).reduceRight((sum, byte) => 256 * sum + byte, 0);
  const dataStart = textStart + length;
  // The header is a Python dictionary, so either kind of quote will do. A line feed ends it.
  const text = String.fromCharCode(...head.subarray(textStart, dataStart)).replaceAll('"', "'");
  const [, order] = /'fortran_order': *(True|False).*\} *\n$/.exec(text) ?? [];
  if (dataStart > head.length || order === undefined) {
    throw invalidVectors(name, "is truncated or damaged in its header. Copy or download it again");
  }
  const [, rows, columns] = /'shape': *\((\d+)L?, *(\d+)L?,? *\)/.exec(text) ?? [];
  const [, type] = /'descr': *'([^']+)'/.exec(text) ?? [];
  if (rows === undefined || type === undefined) {
    throw invalidVectors(name, "is not a matrix of numbers. Save one with a row for each word");
  }
  const isColumnOrder = order === "True";
  return { rows: Number(rows), columns: Number(columns), type, isColumnOrder, dataStart };
}
