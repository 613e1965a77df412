import { type Arena, createArena, dot, type Kernels, roundUp } from "@clsts/kernels/internal";
import { poolText } from "@clsts/scorers/internal";
import type { Side } from "./pair.js";

/** The kernels sum this many columns at a time, and multiply this many rows. */
const PANEL = { columns: 32, rows: 4 };

let arena: Arena | undefined;

/**
 * Each of some texts as one vector: the sum of its words' vectors by the roots of their weights.
 * They hold until the next are made on this thread.
 */
export class PooledTexts {
  readonly #kernels: Kernels;
  readonly #width: number;
  readonly #query: Float32Array;
  readonly #products: Float32Array;
  readonly #norms: Float64Array;

  constructor(texts: readonly Side[]) {
    const width = roundUp(dimensionsOf(texts), PANEL.columns);
    const rows = texts.length + PANEL.rows;
    // The product reads a row past the query.
    const floats = (rows + 2) * width + rows;
    if (!arena || arena.buffer.byteLength < 4 * floats) arena = createArena(6 * floats);
    const all = new Float32Array(arena.buffer, 0, floats);
    this.#kernels = arena.kernels;
    this.#width = width;
    this.#query = all.subarray(rows * width, (rows + 1) * width);
    this.#products = all.subarray((rows + 2) * width);
    this.#norms = new Float64Array(texts.length);
    for (let at = 0; at < texts.length; at++) {
      const row = all.subarray(at * width, (at + 1) * width);
      poolText(row, texts[at].text);
      this.#norms[at] = Math.sqrt(dot(row, row));
    }
  }

  /** For each text from `start` up to `end`, a multiple of its cosine with another. It holds until the next call. */
  likenessTo({ text }: Side, start: number, end: number): Float32Array {
    const [query, products, width] = [this.#query, this.#products, this.#width];
    poolText(query, text);
    const rows = roundUp(end - start, PANEL.rows);
    // The texts' rows start the arena.
    const first = 4 * start * width;
    this.#kernels.dotProducts(products.byteOffset, first, query.byteOffset, rows, 1, width);
    for (let at = start; at < end; at++) products[at - start] /= this.#norms[at] || 1;
    return products.subarray(0, end - start);
  }
}

function dimensionsOf(texts: readonly Side[]): number {
  for (const { text } of texts) {
    for (const { vector } of text.words) if (vector) return vector.length;
  }
  return 1;
}
