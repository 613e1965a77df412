import type { Matrix } from "@clsts/kernels";
import { createArena, PANEL, roundUp, writePanels, writeRows } from "@clsts/kernels/internal";
import { rowOf } from "./rows.js";

/** The byte that stands for a cosine of 1. Negative cosines are stored as 0. */
export const FULL_COSINE = 255;

/** Target words compared at a time, few enough for their vectors to stay in the cache. */
const STRIP = 32 * PANEL;

/** The cosines of every source word (rows, `stride` apart) with `count` target words. */
export interface Strip {
  readonly first: number;
  readonly count: number;
  readonly stride: number;
  readonly cosines: Uint8Array;
}

/**
 * Compares unit vectors in integer arithmetic, four times as fast as in floats. The returned
 * function reuses its memory while that is large enough, so each call overwrites the last result.
 */
export function cosineTables(): (source: Matrix, target: Matrix) => Strip[] {
  let arena = createArena(0);
  return (source, target) => {
    const rows = roundUp(source.rows, 2);
    const columns = roundUp(target.rows, PANEL);
    const depth = roundUp(source.columns, 2);
    const panels = roundUp(2 * rows * depth, PANEL);
    const table = panels + 2 * columns * depth;
    const size = table + rows * columns;
    if (arena.buffer.byteLength < size) arena = createArena(size);
    const { buffer, kernels } = arena;
    writeRows(new Int16Array(buffer, 0, rows * depth), vectorsOf(source), depth);
    writePanels(new Int16Array(buffer, panels, columns * depth), vectorsOf(target), depth);

    const strips: Strip[] = [];
    for (let first = 0; first < target.rows; first += STRIP) {
      const count = Math.min(STRIP, target.rows - first);
      const stride = roundUp(count, PANEL);
      const out = table + rows * first;
      kernels.similarityTile(out, 0, panels + 2 * first * depth, rows, stride, depth);
      strips.push({ first, count, stride, cosines: new Uint8Array(buffer, out, rows * stride) });
    }
    return strips;
  };
}

function vectorsOf(matrix: Matrix): Float32Array[] {
  return Array.from({ length: matrix.rows }, (_, row) => rowOf(matrix, row));
}
