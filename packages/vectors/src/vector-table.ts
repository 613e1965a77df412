import { inputError } from "@clsts/errors";
import type { Matrix } from "@clsts/kernels";
import type { TextRules } from "@clsts/text";

/** Words, spelled as their source has them, and one vector for each. */
export class VectorTable {
  readonly words: readonly string[];
  readonly dimensions: number;
  readonly vectors: Matrix;
  /** A vector for any word from its character n-grams, or null. Absent if the source has none. */
  guess?(word: string): Float32Array | null;
  /** The rules by which its words were folded, if it was read from a pack that has some. */
  declare rules?: TextRules;
  #rows: Map<string, number> | undefined;

  /**
   * Row i of `vectors` belongs to `words[i]`, and there may be none. A `Float32Array` is shared, and
   * other numbers are copied. Throws `CLSTS_INVALID_VECTORS` if the sizes disagree.
   */
  constructor(
    words: readonly string[],
    vectors: Omit<Matrix, "data"> & { data: ArrayLike<number> },
  ) {
    const { rows, columns, data } = vectors;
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
