import { type Arena, createArena, type Kernels, roundUp } from "@clsts/kernels/internal";
import type { EncodedText, Word } from "@clsts/scorers";
import { WordColumn } from "@clsts/scorers/internal";
import type { Side } from "./pair.js";

/** The kernel sums this many columns at a time, and multiplies this many rows. */
const PANEL = { columns: 32, rows: 4 };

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
    const { words, starts, members } = listWords(texts);
    const width = roundUp(words.find(({ vector }) => vector)?.vector?.length ?? 1, PANEL.columns);
    const rows = texts.length + PANEL.rows;
    const lengths = [words.length * width, rows * width, 2 * width, rows];
    const { kernels, arrays } = allot([...lengths, starts.length, members.length, members.length]);
    const [table, pooled, query, products, ...lists] = arrays;
    writeVectors(table, width, words);
    new Int32Array(table.buffer, lists[0].byteOffset).set(starts);
    new Int32Array(table.buffer, lists[1].byteOffset).set(members);
    writeRoots(lists[2], members, words);
    const [first, second, third] = lists.map(({ byteOffset }) => byteOffset);
    kernels.sparseProduct(
      pooled.byteOffset,
      table.byteOffset,
      width,
      first,
      second,
      third,
      texts.length,
    );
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

/** The distinct words, and each text as a list of their numbers. */
function listWords(texts: readonly Side[]) {
  const words: Word[] = [];
  const numbers = new WordColumn((word) => words.push(word) - 1);
  const starts = new Int32Array(texts.length + 1);
  const members = new Int32Array(texts.reduce((sum, text) => sum + text.size, 0));
  for (let at = 0; at < texts.length; at++) {
    members.set(texts[at].read(numbers), starts[at]);
    starts[at + 1] = starts[at] + texts[at].size;
  }
  return { words, starts, members };
}

function writeVectors(out: Float32Array, width: number, words: readonly Word[]): void {
  for (let row = 0; row < words.length; row++) {
    const { vector } = words[row];
    if (vector) out.set(vector, row * width);
  }
}

function writeRoots(out: Float32Array, members: Int32Array, words: readonly Word[]): void {
  for (let at = 0; at < members.length; at++) out[at] = Math.sqrt(words[members[at]].weight);
}

/** Zeroed arrays of these lengths, in this thread's arena. */
function allot(lengths: readonly number[]): { kernels: Kernels; arrays: Float32Array[] } {
  const size = lengths.reduce((sum, length) => sum + 4 * roundUp(length, 4), 0);
  if (!arena || arena.buffer.byteLength < size) arena = createArena(1.5 * size);
  const floats = new Float32Array(arena.buffer, 0, size / 4).fill(0);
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
