import { inputError } from "./errors.js";

/** A row-major matrix. */
export interface Matrix {
  rows: number;
  columns: number;
  data: Float32Array | Float64Array;
}

/** Words, spelled as their source has them, and one vector for each. */
export class VectorTable {
  readonly words: readonly string[];
  readonly dimensions: number;
  readonly vectors: Matrix & { data: Float32Array };
  /** A vector for any word from its character n-grams, or null. Absent if the source has none. */
  guess?(word: string): Float32Array | null;
  #rows: Map<string, number> | undefined;

  /** Row i of `vectors` belongs to `words[i]`. Single-precision data is shared, not copied. */
  constructor(words: readonly string[], { rows, columns, data }: Matrix) {
    if (rows !== words.length || data.length !== rows * columns) {
      throw inputError(
        "CLSTS_INVALID_VECTORS",
        `Got ${words.length} words and a ${rows} × ${columns} matrix of ${data.length} numbers. ` +
          "Give one full row for each word.",
      );
    }
    this.words = words;
    this.dimensions = columns;
    this.vectors = {
      rows,
      columns,
      data: data instanceof Float32Array ? data : Float32Array.from(data),
    };
  }

  /** The first row with exactly this spelling, or -1. */
  indexOf(word: string): number {
    if (!this.#rows) {
      this.#rows = new Map();
      for (let row = this.words.length - 1; row >= 0; row--) this.#rows.set(this.words[row], row);
    }
    return this.#rows.get(word) ?? -1;
  }
}
