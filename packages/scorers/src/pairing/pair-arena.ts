import type { Matrix } from "@clsts/kernels";
import {
  createArena,
  type Kernels,
  MAXIMUM_SOLVED,
  roundUp,
  SOLVER_ROOM,
} from "@clsts/kernels/internal";
import type { EncodedText, Word } from "../encoder.js";
import { type Closest, closestAnySize } from "./closest.js";
import { ResidentWords, SENTENCE_ROOM, Sentence, type TicketedWords } from "./resident-words.js";
import { isSentence, pairAnySize, WordPairer } from "./word-pairer.js";

/** Of longer vectors, too few would stay resident to be worth the copy. */
const MAXIMUM_DIMENSIONS = 512;
/** Room for 32,768 vectors of 128 dimensions. Pages that are never written cost no memory. */
const RESIDENT_FLOATS = 2 ** 22;

// The arena's parts, counted in cells of 4 bytes.
const ROOM = 0;
const IN_ORDER = ROOM + SOLVER_ROOM;
const SOURCE = IN_ORDER + MAXIMUM_SOLVED;
const TARGET = SOURCE + SENTENCE_ROOM;
const PRODUCTS = TARGET + SENTENCE_ROOM;
const CLOSEST = PRODUCTS + MAXIMUM_SOLVED * MAXIMUM_SOLVED;
const ZEROS = CLOSEST + 12 * MAXIMUM_SOLVED;
const RESIDENTS = ZEROS + MAXIMUM_DIMENSIONS;

/** Where two sentences are compared and solved, with nothing allocated for the pair. */
class PairArena {
  readonly #kernels: Kernels;
  readonly #products: Float32Array;
  readonly #closest: Float32Array;
  /** The cells that `cosines` last lent, which need no copying in. */
  #lent: Float32Array | undefined;
  readonly #residents: ResidentWords;
  readonly #pairer: WordPairer;
  readonly source: Sentence;
  readonly target: Sentence;

  constructor() {
    const { buffer, kernels } = createArena((RESIDENTS + RESIDENT_FLOATS) * 4);
    const integers = (start: number, length: number) => new Int32Array(buffer, start * 4, length);
    this.#kernels = kernels;
    this.#products = new Float32Array(buffer, PRODUCTS * 4, CLOSEST - PRODUCTS);
    this.#closest = new Float32Array(buffer, CLOSEST * 4, ZEROS - CLOSEST);
    this.#residents = new ResidentWords(new Float32Array(buffer, RESIDENTS * 4, RESIDENT_FLOATS));
    this.#pairer = new WordPairer(kernels, integers(ROOM, SOLVER_ROOM));
    this.source = new Sentence(this.#residents, integers(SOURCE, SENTENCE_ROOM));
    this.target = new Sentence(this.#residents, integers(TARGET, SENTENCE_ROOM));
    const inOrder = integers(IN_ORDER, MAXIMUM_SOLVED);
    inOrder.set([...inOrder.keys()]);
  }

  /**
   * The matrix of `cosineSimilarities`, to the bit, for two lists of a table's words. The arena's
   * next pair overwrites it. There is none unless both are sentences, with vectors of one length.
   */
  cosines(
    table: TicketedWords,
    source: readonly number[],
    target: readonly number[],
  ): Matrix | undefined {
    const rows = source.length;
    const columns = target.length;
    if (!isSentence(rows) || !isSentence(columns)) return undefined;
    if (!this.#locate(table, source, target)) {
      const sample = source.map((entry) => table.words[entry]).find((word) => word.vector);
      if (!this.#resizeFor(sample) || !this.#locate(table, source, target)) return undefined;
    }
    this.#multiply(rows, columns);
    this.#lent = this.#products.subarray(0, rows * columns);
    return { rows, columns, data: this.#lent };
  }

  /** Each row's column for the highest total, or -1. The next call overwrites it. */
  pair(similarities: Matrix): Int32Array {
    const { rows, columns } = similarities;
    if (!isSentence(rows) || !isSentence(columns)) return pairAnySize(similarities);
    this.#copyIn(similarities);
    const members = IN_ORDER * 4;
    return this.#pairer.pair(
      PRODUCTS * 4,
      columns,
      { members, count: rows },
      { members, count: columns },
    );
  }

  /** Each word's similarity with its closest in the other text. The next call overwrites them. */
  closest(similarities: Matrix): Closest {
    const { rows, columns } = similarities;
    if (!isSentence(rows) || !isSentence(columns)) return closestAnySize(similarities);
    this.#copyIn(similarities);
    this.#kernels.closestWords(CLOSEST * 4, PRODUCTS * 4, columns, rows, IN_ORDER * 4, columns);
    return { ofRows: this.#closest, ofColumns: this.#closest.subarray(2 * roundUp(rows, 4)) };
  }

  /**
   * Works out the cosines of the texts' distinct known words. False unless both are sentences with
   * a known word, and all their vectors are of one length.
   */
  load({ words: sourceWords }: EncodedText, { words: targetWords }: EncodedText): boolean {
    if (!isSentence(sourceWords.length) || !isSentence(targetWords.length)) return false;
    if (!this.#select(sourceWords, targetWords)) {
      const sample = sourceWords.find((word) => word.known);
      if (!this.#resizeFor(sample) || !this.#select(sourceWords, targetWords)) return false;
    }
    const { source, target } = this;
    source.mergeRepeats();
    target.mergeRepeats();
    this.#multiply(source.distinct, target.distinct);
    return true;
  }

  #copyIn({ rows, columns, data }: Matrix): void {
    if (data === this.#lent) return;
    this.#products.set(data.length > rows * columns ? data.subarray(0, rows * columns) : data);
  }

  #resizeFor(sample: Word | undefined): boolean {
    const dimensions = sample?.vector?.length ?? 0;
    return dimensions > 0 && dimensions <= MAXIMUM_DIMENSIONS && this.#residents.resize(dimensions);
  }

  #multiply(rows: number, columns: number): void {
    this.#kernels.memberProducts(
      PRODUCTS * 4,
      RESIDENTS * 4,
      this.#residents.depth,
      this.source.rowsAddress,
      rows,
      this.target.rowsAddress,
      columns,
    );
  }

  #locate(table: TicketedWords, source: readonly number[], target: readonly number[]): boolean {
    const residents = this.#residents;
    residents.makeRoom();
    return (
      residents.locate(this.source.rows, table, source) &&
      residents.locate(this.target.rows, table, target)
    );
  }

  #select(sourceWords: readonly Word[], targetWords: readonly Word[]): boolean {
    this.#residents.makeRoom();
    return this.source.load(sourceWords) && this.target.load(targetWords);
  }

  /** The highest total of `weight × cosine` over the loaded words, paired one to one. */
  bestTotal(weight: number): number {
    const { source, target } = this;
    const products = this.#products;
    const columnOfRow = this.#pairer.pair(PRODUCTS * 4, target.distinct, source, target);
    let sum = 0;
    for (let row = 0; row < source.count; row++) {
      const column = columnOfRow[row];
      if (column < 0) continue;
      sum += weight * products[source.places[row] * target.distinct + target.places[column]];
    }
    return sum;
  }

  /** The loaded words' Word Mover's Distance, which overwrites their cosines. NaN unless unit vectors. */
  moversDistance(): number {
    const { source, target } = this;
    const kernels = this.#kernels;
    const [rows, columns] = [source.distinct, target.distinct];
    kernels.toDistances(
      PRODUCTS * 4,
      RESIDENTS * 4,
      this.#residents.depth,
      source.rowsAddress,
      rows,
      target.rowsAddress,
      columns,
    );
    return kernels.transport(
      ROOM * 4,
      PRODUCTS * 4,
      source.repeatsAddress,
      rows,
      target.repeatsAddress,
      columns,
    );
  }
}

let arena: PairArena | undefined;

/** This thread's arena. */
export function pairArena(): PairArena {
  arena ??= new PairArena();
  return arena;
}
