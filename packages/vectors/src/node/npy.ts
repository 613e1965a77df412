import { type FileHandle, open } from "node:fs/promises";
import { failToRead, inputError } from "../errors.js";
import { describeForeignFile } from "../foreign-files.js";
import type { Matrix } from "../vector-table.js";

export interface Progress {
  signal?: AbortSignal;
  onProgress?: (done: number, total: number) => void;
}

const HEADER_BYTES = 4096;
const CHUNK_BYTES = 1 << 22;

function invalid(path: string, problem: string): Error {
  return inputError("CLSTS_INVALID_VECTORS", `${path} ${problem}.`);
}

/** The `wanted` rows of a NumPy float32 matrix, in that order, without holding the rest in memory. */
export async function readNpyRows(
  path: string,
  wanted: Uint32Array,
  { signal, onProgress }: Progress,
): Promise<Matrix> {
  const file = await open(path).catch((error) => failToRead(path, error));
  try {
    const { rows, columns, dataStart } = await readHeader(file, path);
    const missing = wanted.find((row) => row >= rows);
    if (missing !== undefined) {
      throw invalid(
        path,
        `has ${rows} rows, but row ${missing} is needed. Install the model again`,
      );
    }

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
  const { buffer } = await file.read(Buffer.alloc(HEADER_BYTES), 0, HEADER_BYTES, 0);
  if (buffer.toString("latin1", 0, 6) !== "\x93NUMPY") {
    const foreign =
      describeForeignFile(buffer) ?? "some other kind of file. Install the model again";
    throw invalid(path, `is not a NumPy array but ${foreign}`);
  }
  const dataStart = buffer[6] === 1 ? 10 + buffer.readUInt16LE(8) : 12 + buffer.readUInt32LE(8);
  const header = buffer.toString("latin1", 0, dataStart);
  const shape = /'shape': \((\d+), (\d+)\)/.exec(header);
  if (!shape || !header.includes("'descr': '<f4'") || !header.includes("'fortran_order': False")) {
    throw invalid(path, "is not a row-major float32 matrix. Save it as one");
  }

  const [rows, columns] = [Number(shape[1]), Number(shape[2])];
  if (rows * columns === 0) throw invalid(path, 'holds no vectors. Use an "md" or "lg" model');
  const expected = dataStart + 4 * rows * columns;
  const { size } = await file.stat();
  if (size < expected) {
    throw invalid(
      path,
      `is truncated: it has ${size} of ${expected} bytes. Install the model again`,
    );
  }
  return { rows, columns, dataStart };
}
