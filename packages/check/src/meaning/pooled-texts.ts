import { type Arena, createArena, type Kernels, roundUp } from "@clsts/kernels/internal";
import { EntryColumn, type WordTable } from "@clsts/scorers/internal";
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
  /** One text, as a list of rows of the table with the roots of their words' weights. */
  readonly #bounds: Int32Array;
  readonly #members: Int32Array;
  readonly #roots: Float32Array;
  readonly #table: Float32Array;
  #rootOfRow: number[] = [];
  #rows = this.#newRows();

  constructor(texts: readonly Side[]) {
    const width = roundUp(dimensionsOf(texts), PANEL.columns);
    const rows = texts.length + PANEL.rows;
    const lengths = [rows * width, 2 * width, rows, 2, MOST_WORDS, MOST_WORDS, TABLE_ROWS * width];
    const { kernels, arrays } = allot(lengths);
    const [pooled, query, products, bounds, members, roots, table] = arrays;
    this.#kernels = kernels;
    this.#width = width;
    this.#pooled = pooled;
    this.#query = query;
    this.#products = products;
    this.#bounds = asIntegers(bounds).fill(0);
    this.#members = asIntegers(members);
    this.#roots = roots;
    this.#table = table;
    for (let at = 0; at < texts.length; at++)
      this.#pool(pooled.byteOffset + 4 * at * width, texts[at]);
    this.#norms = normsOf(pooled, texts.length, width);
  }

  /** For each text from `start` up to `end`, a multiple of its cosine with another. It holds until the next call. */
  likenessTo(text: Side, start: number, end: number): Float32Array {
    const [query, products, width] = [this.#query.byteOffset, this.#products, this.#width];
    this.#pool(query, text);
    const first = this.#pooled.byteOffset + 4 * start * width;
    const rows = roundUp(end - start, PANEL.rows);
    this.#kernels.dotProducts(products.byteOffset, first, query, rows, 1, width);
    for (let at = start; at < end; at++) products[at - start] /= this.#norms[at] || 1;
    return products.subarray(0, end - start);
  }

  #pool(out: number, text: Side): void {
    if (this.#rootOfRow.length + MOST_WORDS > TABLE_ROWS) {
      this.#rootOfRow = [];
      this.#rows = this.#newRows();
    }
    const rows = text.read(this.#rows);
    for (let at = 0; at < rows.length; at++) {
      this.#members[at] = rows[at];
      this.#roots[at] = this.#rootOfRow[rows[at]];
    }
    this.#bounds[1] = rows.length;
    this.#kernels.sparseProduct(
      out,
      this.#table.byteOffset,
      this.#width,
      this.#bounds.byteOffset,
      this.#members.byteOffset,
      this.#roots.byteOffset,
      1,
    );
  }

  #newRows(): EntryColumn {
    return new EntryColumn((entry, words) => this.#addRow(entry, words));
  }

  #addRow(entry: number, words: WordTable): number {
    const own = words.vectorOf(entry);
    // Where no text has a vector the rows are short, and the other's may be longer.
    const vector = own && own.length <= this.#width ? own : null;
    const length = vector?.length ?? 0;
    const start = this.#rootOfRow.length * this.#width;
    if (vector) this.#table.set(vector, start);
    if (length < this.#width) this.#table.fill(0, start + length, start + this.#width);
    return this.#rootOfRow.push(Math.sqrt(words.weights[entry])) - 1;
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
