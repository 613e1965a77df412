/// <reference lib="es2024.arraybuffer" />
import type { Matrix } from "@clsts/kernels";

const BLOCK_VALUES = 1 << 21;

/**
 * Collects rows, however many come, in little more memory than they take. Doubling one array would
 * need up to three times that. Here they gather in blocks, and each block is released as soon as it
 * is copied into the final array, whose pages the system supplies only when they are written.
 */
export class RowStore {
  readonly #columns: number;
  readonly #blockRows: number;
  readonly #blocks: Float32Array<ArrayBuffer>[] = [];
  #rows = 0;

  constructor(columns: number) {
    this.#columns = columns;
    this.#blockRows = Math.ceil(BLOCK_VALUES / columns);
  }

  push(row: Float32Array): void {
    const place = this.#rows++ % this.#blockRows;
    if (place === 0) {
      const size = 4 * this.#blockRows * this.#columns;
      this.#blocks.push(new Float32Array(new ArrayBuffer(size, { maxByteLength: size })));
    }
    this.#blocks[this.#blocks.length - 1].set(row, place * this.#columns);
  }

  /** Moves the rows into one matrix. The store cannot be used afterwards. */
  finish(): Matrix {
    const data = new Float32Array(this.#rows * this.#columns);
    for (const [index, block] of this.#blocks.entries()) {
      const offset = index * this.#blockRows * this.#columns;
      data.set(block.subarray(0, data.length - offset), offset);
      // Shrinking frees the memory now, where the garbage collector might take its time. It also
      // writes to every page, which a lone block is not worth.
      if (block.buffer.resizable && this.#blocks.length > 1) block.buffer.resize(0);
    }
    return { rows: this.#rows, columns: this.#columns, data };
  }
}
