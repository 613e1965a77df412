// Runs in Node and in a page, so it imports nothing of Node's.
import { createArena, writePanels, writeRows } from "@clsts/kernels/internal";
import { type Timing, timePasses } from "../harness/passes.js";

/**
 * Times the cosines of `size` vectors with `size` others, which follow them in `base64` as float32s.
 * The answers are the last row's, with 0 for a negative one.
 */
export function timeKernel(kernel: string, base64: string, size: number): Timing {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  const values = new Float32Array(bytes.buffer);
  const depth = values.length / (2 * size);
  const [left, right, out] = [0, bytes.length / 2, bytes.length];
  const { buffer, kernels } = createArena(out + 4 * size * size);

  function time(pass: () => void): number {
    return timePasses(() => {
      pass();
      return [];
    }).seconds;
  }

  if (kernel === "dotProducts") {
    new Float32Array(buffer).set(values);
    const seconds = time(() => kernels.dotProducts(out, left, right, size, size, depth));
    const row = new Float32Array(buffer, out + 4 * size * (size - 1), size);
    return { seconds, answers: Array.from(row, (cosine) => Math.max(cosine, 0)) };
  }
  const vectors = Array.from({ length: 2 * size }, (_, row) =>
    values.subarray(row * depth, (row + 1) * depth),
  );
  writeRows(new Int16Array(buffer, left, size * depth), vectors.slice(0, size), depth);
  writePanels(new Int16Array(buffer, right, size * depth), vectors.slice(size), depth);
  const seconds = time(() => kernels.similarityTile(out, left, right, size, size, depth));
  const row = new Uint8Array(buffer, out + size * (size - 1), size);
  return { seconds, answers: Array.from(row, (byte) => byte / 255) };
}
