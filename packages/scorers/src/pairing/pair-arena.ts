import type { Matrix } from "@clsts/kernels";
import {
  HAS_SPELLING,
  HAS_VECTOR,
  type Kernels,
  MAXIMUM_SOLVED,
  roundUp,
  type TableViews,
} from "@clsts/kernels/internal";
import { MINIMUM_SIMILARITY } from "../constants.js";
import type { EncodedText } from "../encoder.js";
import { cosineSimilarities } from "../similarities.js";
import { spell } from "../table/spell.js";
import {
  type Entries,
  MAXIMUM_DIMENSIONS,
  type WordTable,
  wordTable,
} from "../table/word-table.js";
import { type Closest, closestAnySize } from "./closest.js";
import { isSentence, pairAnySize, type Selection, WordPairer } from "./word-pairer.js";

/** Where two texts of the word table are compared and solved, with nothing allocated for them. */
export class PairArena {
  readonly #pairer: WordPairer;
  readonly #kernels: Kernels;
  readonly #views: TableViews;
  readonly #rows: Selection;
  readonly #columns: Selection;
  /** Views of `products`, by their length. */
  readonly #cells = new Array<Float32Array | undefined>(MAXIMUM_SOLVED ** 2 + 1);
  /** The cells that `lend` last gave, which need no copying in. */
  #lent: Float32Array | undefined;

  constructor(readonly table: WordTable) {
    this.#kernels = table.kernels;
    this.#views = table.views;
    this.#pairer = new WordPairer(table.kernels, table.views.solver);
    const { buffer, byteOffset: members } = table.reserve(4 * MAXIMUM_SOLVED);
    const inOrder = new Int32Array(buffer, members, MAXIMUM_SOLVED);
    inOrder.set([...inOrder.keys()]);
    this.#rows = { members, count: 0 };
    this.#columns = { members, count: 0 };
  }

  /**
   * Links two sentences in one call of the bulk kernels, and returns their score. It is NaN
   * without those, and until `similarities` has loaded all that the words need.
   */
  linkAtOnce(ours: Entries, theirs: Entries): number {
    const { bulk, depth } = this.table;
    if (!bulk || !isSentence(ours.length) || !isSentence(theirs.length)) return Number.NaN;
    this.select(ours, theirs);
    return bulk.kernels.linkWords(ours.length, theirs.length, depth, MINIMUM_SIMILARITY);
  }

  /** The table's `products`, until the next call. */
  lend(rows: number, columns: number): Matrix {
    this.#lent = this.#cells[rows * columns] ??= this.#views.products.subarray(0, rows * columns);
    return { rows, columns, data: this.#lent };
  }

  /**
   * Each source word's similarity with each target word, by vector or by spelling. The next call
   * may overwrite it. The cosines are those of `cosineSimilarities`, to the bit.
   */
  similarities(source: EncodedText, target: EncodedText, ours: Entries, theirs: Entries): Matrix {
    const rows = ours.length;
    const columns = theirs.length;
    this.select(ours, theirs);
    if (!isSentence(rows) || !isSentence(columns) || !this.loadVectors(rows, columns))
      return this.raiseToSpelling(cosineSimilarities(source, target), ours, theirs);
    const { products, vectors, source: sources, target: targets } = this.#views;
    this.#kernels.memberProducts(
      products.byteOffset,
      vectors.byteOffset,
      this.table.depth,
      sources.byteOffset,
      rows,
      targets.byteOffset,
      columns,
    );
    this.#raise(rows, columns);
    return this.lend(rows, columns);
  }

  /** Raises each cell to the similarity of the two spellings, so names, numbers and cognates match. */
  raiseToSpelling(matrix: Matrix, ours: Entries, theirs: Entries): Matrix {
    const { rows, columns, data } = matrix;
    const { products } = this.#views;
    const band = Math.floor(products.length / Math.max(MAXIMUM_SOLVED, columns));
    this.#lent = undefined;
    for (let first = 0; first < rows; first += band) {
      const end = Math.min(rows, first + band);
      this.select(ours.slice(first, end), theirs);
      products.set(data.subarray(first * columns, end * columns));
      this.#raise(end - first, columns);
      data.set(products.subarray(0, (end - first) * columns), first * columns);
    }
    return matrix;
  }

  /** Makes these the table's `source` and `target`. */
  select(ours: Entries, theirs: Entries): void {
    const { source, target } = this.#views;
    for (let at = 0; at < ours.length; at++) source[at] = ours[at];
    for (let at = 0; at < theirs.length; at++) target[at] = theirs[at];
  }

  /** Those of the table's `source` and `target`. False unless they have vectors, all of one length. */
  loadVectors(rows: number, columns: number): boolean {
    const { source, target } = this.#views;
    const load = () => this.#loadVectors(source, rows) && this.#loadVectors(target, columns);
    return load() || (this.#resize(rows) && load());
  }

  /** Each row's column for the highest total, or -1. The next call overwrites it. */
  pair(similarities: Matrix): Int32Array {
    const { rows, columns } = similarities;
    if (!isSentence(rows) || !isSentence(columns)) return pairAnySize(similarities);
    this.#copyIn(similarities);
    this.#rows.count = rows;
    this.#columns.count = columns;
    return this.#pairer.pair(this.#views.products.byteOffset, columns, this.#rows, this.#columns);
  }

  /** Each word's similarity with its closest in the other text. The next call overwrites them. */
  closest(similarities: Matrix): Closest {
    const { rows, columns } = similarities;
    if (!isSentence(rows) || !isSentence(columns)) return closestAnySize(similarities);
    this.findClosest(similarities);
    const { closest } = this.#views;
    return { ofRows: closest, ofColumns: closest.subarray(2 * roundUp(rows, 4)) };
  }

  /** Leaves the similarities of two sentences in the table's `products`, and fills its `closest`. */
  findClosest(similarities: Matrix): void {
    const { rows, columns } = similarities;
    const { closest, products } = this.#views;
    this.#copyIn(similarities);
    const { members } = this.#columns;
    this.#kernels.closestWords(
      closest.byteOffset,
      products.byteOffset,
      columns,
      rows,
      members,
      columns,
    );
  }

  #copyIn({ rows, columns, data }: Matrix): void {
    if (data === this.#lent) return;
    this.#views.products.set(data.subarray(0, rows * columns));
    this.#lent = undefined;
  }

  #raise(rows: number, columns: number): void {
    this.#spellAll(this.#views.source, rows);
    this.#spellAll(this.#views.target, columns);
    this.#kernels.raiseToSpelling(rows, columns, MINIMUM_SIMILARITY);
  }

  #spellAll(entries: Int32Array, count: number): void {
    const { done } = this.table;
    for (let at = 0; at < count; at++) {
      if (!(done[entries[at]] & HAS_SPELLING)) spell(this.table, entries[at]);
    }
  }

  #loadVectors(entries: Int32Array, count: number): boolean {
    const { done } = this.table;
    for (let at = 0; at < count; at++) {
      if (!(done[entries[at]] & HAS_VECTOR) && !this.table.loadVector(entries[at])) return false;
    }
    return true;
  }

  /** Takes the length of the source's vectors, if that is another. */
  #resize(rows: number): boolean {
    const { table } = this;
    const vectorAt = (entry: number) => table.wordAt(entry).vector;
    const sample = this.#views.source.subarray(0, rows).find((entry) => vectorAt(entry) !== null);
    const dimensions = sample === undefined ? 0 : (vectorAt(sample)?.length ?? 0);
    if (dimensions === 0 || dimensions === table.dimensions || dimensions > MAXIMUM_DIMENSIONS)
      return false;
    table.holdDimensions(dimensions);
    return true;
  }
}

let arena: PairArena | undefined;

/** This thread's arena. */
export function pairArena(): PairArena {
  arena ??= new PairArena(wordTable());
  return arena;
}
