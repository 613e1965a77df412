import { type FileHandle, open } from "node:fs/promises";
import type { Control, Matrix } from "@clsts/kernels";
import { failToRead, invalidVectors } from "../../errors.js";
import { checkDimensions, checkSize } from "../../read/limits.js";
import { NPY_HEADER_BYTES, parseNpyHeader } from "../../read/npy-header.js";

const CHUNK_BYTES = 1 << 22;

/** The `wanted` rows of a NumPy float32 matrix, in that order, without holding the rest in memory. */
export async function readNpyRows(
  path: string,
  wanted: Uint32Array,
  { signal, onProgress }: Control,
): Promise<Matrix> {
  const file = await open(path).catch((error) => failToRead(path, error));
  try {
    const { rows, columns, dataStart } = await readHeader(file, path);
    const missing = wanted.find((row) => row >= rows);
    if (missing !== undefined) {
      throw invalidVectors(
        path,
        `has ${rows} rows, but row ${missing} is needed. Install the model again`,
      );
    }

    checkDimensions(path, columns);
    checkSize(path, wanted.length, columns);
    const data = new Float32Array(wanted.length * columns);
    const inFileOrder = wanted.map((_, index) => index).sort((a, b) => wanted[a] - wanted[b]);
    const chunkRows = Math.ceil(CHUNK_BYTES / (4 * columns));
    const chunk = new Float32Array(chunkRows * columns);
    for (let done = 0; done < wanted.length; ) {
      signal?.throwIfAborted();
      const first = wanted[inFileOrder[done]];
      await file.read(chunk, 0, chunk.byteLength, dataStart + 4 * first * columns);
      for (; done < wanted.length && wanted[inFileOrder[done]] < first + chunkRows; done++) {
        const start = (wanted[inFileOrder[done]] - first) * columns;
        data.set(chunk.subarray(start, start + columns), inFileOrder[done] * columns);
      }
      onProgress?.(done, wanted.length);
    }
    return { rows: wanted.length, columns, data };
  } finally {
    await file.close();
  }
}

async function readHeader(file: FileHandle, path: string) {
  const { buffer } = await file.read(Buffer.alloc(NPY_HEADER_BYTES), 0, NPY_HEADER_BYTES, 0);
  const { rows, columns, type, isColumnOrder, dataStart } = parseNpyHeader(buffer, path);
  if (type !== "<f4") throw invalidVectors(path, "is not a float32 matrix. Save it as one");
  if (isColumnOrder) {
    throw invalidVectors(path, "is in column order. Save numpy.ascontiguousarray of it");
  }
  if (rows * columns === 0) {
    throw invalidVectors(path, 'holds no vectors. Use an "md" or "lg" model');
  }
  const expected = dataStart + 4 * rows * columns;
  const { size } = await file.stat();
  if (size < expected) {
    throw invalidVectors(
      path,
      `is truncated: it has ${size} of ${expected} bytes. Install the model again`,
    );
  }
  return { rows, columns, dataStart };
}
