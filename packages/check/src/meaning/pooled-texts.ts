import { type Arena, createArena, type Kernels, roundUp } from "@clsts/kernels/internal";
import type { EncodedText } from "@clsts/scorers";
import { EntryColumn, wordTable } from "@clsts/scorers/internal";
import { MOST_WORDS, type Side } from "./pair.js";

/** The kernel sums this many columns at a time, and multiplies this many rows. */
const PANEL = { columns: 32, rows: 4 };

/** The vectors of this many distinct words are copied in, before the table starts over. */
const TABLE_ROWS = 8192;

let arena: Arena | undefined;

/**
 * Each of some texts as one vector: the sum of its words' vectors by the roots of their weights.
 * They hold until the next are made on this thread.
 */
export class PooledTexts {
  readonly #kernels: Kernels;
  readonly #width: number;
  readonly #pooled: Float32Array;
  readonly #query: Float32Array;
  readonly #products: Float32Array;
  readonly #norms: Float64Array;

  constructor(texts: readonly Side[]) {
    const width = roundUp(dimensionsOf(texts), PANEL.columns);
    const rows = texts.length + PANEL.rows;
    const lengths = [rows * width, 2 * width, rows, 2, MOST_WORDS, MOST_WORDS, TABLE_ROWS * width];
    const { kernels, arrays } = allot(lengths);
    const [pooled, query, products, bounds, members, roots, table] = arrays;
    const lists = { bounds: asIntegers(bounds), members: asIntegers(members), roots, table };
    pool(pooled, texts, width, kernels, lists);
    this.#kernels = kernels;
    this.#width = width;
    this.#pooled = pooled;
    this.#query = query;
    this.#products = products;
    this.#norms = normsOf(pooled, texts.length, width);
  }

  /** For each text from `start` up to `end`, a multiple of its cosine with another. It holds until the next call. */
  likenessTo({ words }: EncodedText, start: number, end: number): Float32Array {
    const [query, products, width] = [this.#query.fill(0), this.#products, this.#width];
    for (const { vector, weight } of words) {
      const root = Math.sqrt(weight);
      for (let at = 0; vector && at < vector.length; at++) query[at] += root * vector[at];
    }
    const first = this.#pooled.byteOffset + 4 * start * width;
    const rows = roundUp(end - start, PANEL.rows);
    this.#kernels.dotProducts(products.byteOffset, first, query.byteOffset, rows, 1, width);
    for (let at = start; at < end; at++) products[at - start] /= this.#norms[at] || 1;
    return products.subarray(0, end - start);
  }
}

/** One text as a list of rows of a table of vectors, each with the root of its word's weight. */
interface Lists {
  readonly bounds: Int32Array;
  readonly members: Int32Array;
  readonly roots: Float32Array;
  readonly table: Float32Array;
}

function pool(
  out: Float32Array,
  texts: readonly Side[],
  width: number,
  kernels: Kernels,
  lists: Lists,
): void {
  const { bounds, members, roots, table } = lists;
  const rootOfRow: number[] = [];
  function addRow(entry: number): number {
    const vector = wordTable().vectorOf(entry);
    const start = rootOfRow.length * width;
    if (vector) table.set(vector, start);
    if (vector?.length !== width) table.fill(0, start + (vector?.length ?? 0), start + width);
    return rootOfRow.push(Math.sqrt(wordTable().weights[entry])) - 1;
  }
  let rows = new EntryColumn(addRow);
  for (let text = 0; text < texts.length; text++) {
    if (rootOfRow.length + MOST_WORDS > TABLE_ROWS) {
      rootOfRow.length = 0;
      rows = new EntryColumn(addRow);
    }
    const own = texts[text].read(rows);
    for (let at = 0; at < own.length; at++) {
      members[at] = own[at];
      roots[at] = rootOfRow[own[at]];
    }
    bounds[0] = 0;
    bounds[1] = own.length;
    kernels.sparseProduct(
      out.byteOffset + 4 * text * width,
      table.byteOffset,
      width,
      bounds.byteOffset,
      members.byteOffset,
      roots.byteOffset,
      1,
    );
  }
}

function dimensionsOf(texts: readonly Side[]): number {
  for (const { text } of texts) {
    for (const { vector } of text.words) if (vector) return vector.length;
  }
  return 1;
}

function asIntegers({ buffer, byteOffset, length }: Float32Array): Int32Array {
  return new Int32Array(buffer, byteOffset, length);
}

/** Arrays of these lengths, in this thread's arena. */
function allot(lengths: readonly number[]): { kernels: Kernels; arrays: Float32Array[] } {
  const size = lengths.reduce((sum, length) => sum + 4 * roundUp(length, 4), 0);
  if (!arena || arena.buffer.byteLength < size) arena = createArena(1.5 * size);
  const floats = new Float32Array(arena.buffer, 0, size / 4);
  let end = 0;
  const arrays = lengths.map((length) => {
    const start = end;
    end += roundUp(length, 4);
    return floats.subarray(start, start + length);
  });
  return { kernels: arena.kernels, arrays };
}

function normsOf(rows: Float32Array, count: number, width: number): Float64Array {
  const norms = new Float64Array(count);
  for (let row = 0; row < count; row++) {
    let squares = 0;
    for (let at = row * width; at < (row + 1) * width; at++) squares += rows[at] * rows[at];
    norms[row] = Math.sqrt(squares);
  }
  return norms;
}
