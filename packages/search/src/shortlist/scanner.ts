import { type Kernels, PANEL, roundUp } from "@clsts/kernels/internal";
import type { Take } from "../carve.js";

/** Vectors that one step compares with all the rows. Their panels stay in the first-level cache. */
export const BATCH = 64;

/** Rows for one call of the kernel. V8 optimises it between calls, never during one. */
const STRIP = 1024;

/** Where one thread compares a batch of vectors with every row of a long table. */
export interface ScanRoom {
  readonly panels: Int16Array;
  readonly byRow: Uint8Array;
  readonly byVector: Uint8ClampedArray;
  /** A place for each row or each corpus text, whichever are more. */
  readonly chosen: Int32Array;
}

/** `height` is a multiple of 32. */
export function layOutScanRoom(take: Take, height: number, texts: number, depth: number): ScanRoom {
  return {
    panels: take(Int16Array, BATCH * depth),
    byRow: take(Uint8Array, height * BATCH),
    byVector: take(Uint8ClampedArray, height * BATCH),
    chosen: take(Int32Array, Math.max(height, texts)),
  };
}

/** Compares the first `count` vectors of `room.panels` with `rows`. `scanned` reads the result. */
export function scan(room: ScanRoom, count: number, rows: Int16Array, kernels: Kernels): void {
  const depth = room.panels.length / BATCH;
  const height = rows.length / depth;
  const width = roundUp(count, PANEL);
  for (let row = 0; row < height; row += STRIP) {
    const out = room.byRow.byteOffset + row * width;
    const strip = rows.byteOffset + row * depth * 2;
    const size = Math.min(STRIP, height - row);
    kernels.similarityTile(out, strip, room.panels.byteOffset, size, width, depth);
  }
  kernels.transposeBytes(room.byVector.byteOffset, room.byRow.byteOffset, height, width);
}

/** One vector's product with each row, where 255 is 1. */
export function scanned({ byVector }: ScanRoom, vector: number): Uint8ClampedArray {
  const height = byVector.length / BATCH;
  return byVector.subarray(vector * height, (vector + 1) * height);
}

/** The rising places of the `count` highest bytes above 0, at the start of `room.chosen`. */
export function highest(
  { chosen }: ScanRoom,
  bytes: Uint8ClampedArray,
  count: number,
  kernels: Kernels,
): Int32Array {
  const out = chosen.byteOffset;
  return chosen.subarray(0, kernels.selectHighest(out, bytes.byteOffset, bytes.length, count));
}
