import { type AllKernels, PANEL, roundUp } from "@clsts/kernels/internal";
import { WordPairer } from "@clsts/scorers/internal";
import type { Corpus } from "../corpus/corpus.js";
import { fetchPassage } from "../corpus/fetch.js";
import { lengthOf } from "../layout/columns.js";
import { PERFECT, TOTAL_WEIGHT } from "../layout/shares.js";
import { SpellingIndex } from "../layout/spelling-index.js";
import type { Texts } from "../layout/texts.js";
import type { Run } from "./guesser.js";
import { kernelsOf, type Room, type Workspace } from "./workspace.js";

/** A query's words (rows) against a passage's: cell `similarities[row * stride + columns[at]]`. */
export interface Comparison {
  readonly query: number;
  readonly passage: number;
  readonly similarities: Float32Array;
  readonly stride: number;
  readonly columns: Int32Array;
  /** For each row, its place among the columns when words are paired as `weighted` does, or -1. */
  readonly partners: Int32Array;
  /** What `closestWords` gives. */
  readonly closest: Float32Array;
}

/**
 * Compares one query's words with those of chosen passages, by vector and by spelling. The passages
 * have many words in common, so they are taken in groups, whose distinct words are compared once.
 */
export class Comparer {
  readonly #workspace: Workspace;
  readonly #queries: Texts;
  readonly #corpus: Corpus;
  readonly #passages: Texts;
  readonly #kernels: AllKernels;
  readonly #pairer: WordPairer;
  readonly #spellings = new SpellingIndex();
  readonly #bytes: Uint8Array;
  #query = 0;
  #rows = 0;
  /** The group's distinct words. */
  #words = 0;

  constructor(
    { workspace, queries, corpus }: Run,
    private readonly room: Room,
  ) {
    this.#workspace = workspace;
    this.#queries = queries;
    this.#corpus = corpus;
    this.#passages = corpus.passages;
    this.#kernels = kernelsOf(workspace);
    this.#pairer = new WordPairer(this.#kernels, room.solver);
    this.#bytes = new Uint8Array(room.products.buffer, room.products.byteOffset);
  }

  setQuery(query: number): void {
    const { words, members, starts, bulks } = this.#queries;
    const { size, inOrder } = this.#workspace;
    const { queryVectors, queryPanels, queryShares } = this.room;
    const own = members.subarray(starts[query], starts[query + 1]);
    const hasVectors = words.dimensions > 0 && this.#passages.words.dimensions > 0;
    if (!hasVectors) queryVectors.fill(0, 0, own.length * size.depth);
    for (let row = 0; row < own.length; row++) {
      const start = own[row] * size.depth;
      if (hasVectors)
        queryVectors.set(words.vectors.subarray(start, start + size.depth), row * size.depth);
      queryShares[row] = (TOTAL_WEIGHT * words.roots[own[row]]) / bulks[query];
    }
    const [panels, vectors] = [queryPanels.byteOffset, queryVectors.byteOffset];
    this.#kernels.gatherPanels(panels, vectors, size.depth, inOrder.byteOffset, own.length);
    this.#spellings.set(words, own);
    this.#query = query;
    this.#rows = own.length;
  }

  /**
   * Lets each word take its closest on the other side, in integers. `visit` gets the weighted mean
   * of that over the query's words, and over the passage's.
   */
  associate(
    passages: ArrayLike<number>,
    visit: (passage: number, forward: number, backward: number) => void,
  ): void {
    const { group, groupVectors, queryPanels, queryShares, sums } = this.room;
    const { vectors, size } = this.#workspace;
    const kernels = this.#kernels;
    const width = roundUp(this.#rows, PANEL);
    const [table, rows] = [this.#bytes.byteOffset, groupVectors.byteOffset];
    for (let first = 0; first < passages.length; ) {
      const taken = this.#load(passages, first);
      kernels.gatherRows(rows, vectors.byteOffset, size.depth, group.words.byteOffset, this.#words);
      const height = roundUp(this.#words, 2);
      kernels.similarityTile(table, rows, queryPanels.byteOffset, height, width, size.depth);
      this.#raiseBytes(width);
      kernels.associations(
        sums.byteOffset,
        table,
        width,
        group.starts.byteOffset,
        group.members.byteOffset,
        group.shares.byteOffset,
        taken,
        queryShares.byteOffset,
      );
      for (let at = 0; at < taken; at++) {
        visit(passages[first++], sums[2 * at] / PERFECT, sums[2 * at + 1] / PERFECT);
      }
    }
  }

  /** Hands `visit` each passage's similarities, which are those of `weighted` to the last bit. */
  compare(passages: ArrayLike<number>, visit: (comparison: Comparison) => void): void {
    const { group, groupVectors, queryVectors, products, closest } = this.room;
    const { vectors, size, inOrder } = this.#workspace;
    const [table, left, right] = [
      products.byteOffset,
      queryVectors.byteOffset,
      groupVectors.byteOffset,
    ];
    const rows = { members: inOrder.byteOffset, count: this.#rows };
    for (let first = 0; first < passages.length; ) {
      const taken = this.#load(passages, first);
      const stride = roundUp(this.#words, 2);
      const words = group.words.byteOffset;
      this.#kernels.gatherFloats(right, vectors.byteOffset, size.depth, words, this.#words);
      this.#kernels.dotProducts(table, left, right, roundUp(rows.count, 4), stride, size.depth);
      this.#raiseFloats(stride);
      for (let at = 0; at < taken; at++) {
        const columns = group.members.subarray(group.starts[at], group.starts[at + 1]);
        const selection = { members: columns.byteOffset, count: columns.length };
        const partners = this.#pairer.pair(table, stride, rows, selection);
        this.#kernels.closestWords(
          closest.byteOffset,
          table,
          stride,
          rows.count,
          selection.members,
          selection.count,
        );
        const passage = passages[first++];
        visit({
          query: this.#query,
          passage,
          similarities: products,
          stride,
          columns,
          partners,
          closest,
        });
      }
    }
  }

  /** Makes a group of as many passages from `first` on as fit, and returns how many that is. */
  #load(list: ArrayLike<number>, first: number): number {
    const passages = this.#passages;
    const { roots } = passages.words;
    const { words, starts, members, shares, places } = this.room.group;
    const { members: tokens } = passages;
    let count = 0;
    let used = 0;
    let distinct = 0;
    starts[0] = 0;
    while (first + count < list.length) {
      const passage = list[first + count];
      fetchPassage(this.#corpus, passage);
      if (used + lengthOf(passages, passage) > members.length) break;
      const scale = TOTAL_WEIGHT / passages.bulks[passage];
      for (let at = passages.starts[passage], end = passages.starts[passage + 1]; at < end; at++) {
        const word = tokens[at];
        let place = places[word];
        // A stale place fails to point back.
        if (place >= distinct || place < 0 || words[place] !== word) {
          place = distinct++;
          places[word] = place;
          words[place] = word;
        }
        members[used] = place;
        shares[used++] = (scale * roots[word]) | 0;
      }
      starts[++count] = used;
    }
    this.#words = distinct;
    return count;
  }

  #raiseBytes(width: number): void {
    const { words } = this.room.group;
    const spellings = this.#spellings;
    const table = this.#bytes;
    const { trigramStarts } = this.#passages.words;
    for (let row = 0; row < this.#words; row++) {
      if (trigramStarts[words[row]] === trigramStarts[words[row] + 1]) continue;
      for (let hit = spellings.match(this.#passages.words, words[row]) - 1; hit >= 0; hit--) {
        const cell = row * width + spellings.places[hit];
        table[cell] = Math.max(table[cell], Math.round(spellings.similarities[hit] * 255));
      }
    }
  }

  #raiseFloats(stride: number): void {
    const { group, products } = this.room;
    const spellings = this.#spellings;
    for (let column = 0; column < this.#words; column++) {
      for (
        let hit = spellings.match(this.#passages.words, group.words[column]) - 1;
        hit >= 0;
        hit--
      ) {
        const cell = spellings.places[hit] * stride + column;
        products[cell] = Math.max(products[cell], spellings.similarities[hit]);
      }
    }
  }
}
