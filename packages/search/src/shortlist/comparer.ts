import { type AllKernels, PANEL, roundUp } from "@clsts/kernels/internal";
import { MINIMUM_SIMILARITY, WordPairer } from "@clsts/scorers/internal";
import type { Corpus } from "../corpus/corpus.js";
import { fetchPassage } from "../corpus/fetch.js";
import type { Texts } from "../layout/texts.js";
import type { Run } from "./guesser.js";
import { copyWords, kernelsOf } from "./kernel-calls.js";
import type { Room } from "./room.js";
import type { Workspace } from "./workspace.js";

/**
 * Compares one query's words with those of chosen passages, by vector and by spelling. The passages
 * have many words in common, so they are taken in groups, whose distinct words are compared once.
 * The results are left in the room.
 */
export class Comparer {
  /** The query's words, and the group's distinct words. */
  rows = 0;
  columns = 0;
  readonly #workspace: Workspace;
  readonly #queries: Texts;
  readonly #corpus: Corpus;
  readonly #kernels: AllKernels;
  readonly #pairer: WordPairer;
  readonly #at: ReturnType<typeof addressesOf>;

  constructor(
    { workspace, queries, corpus }: Run,
    private readonly room: Room,
  ) {
    this.#workspace = workspace;
    this.#queries = queries;
    this.#corpus = corpus;
    this.#kernels = kernelsOf(workspace);
    this.#pairer = new WordPairer(this.#kernels, room.solver);
    this.#at = addressesOf(workspace, room);
  }

  setQuery(query: number): void {
    const { size } = this.#workspace;
    const { queryWords, queryBounds } = this.room;
    const at = this.#at;
    const rows = copyWords(queryWords, 0, this.#queries, query, size.words);
    queryBounds[0] = 0;
    queryBounds[1] = rows;
    this.#kernels.gatherPanels(at.queryPanels, at.vectors, size.depth, at.queryWords, rows);
    this.#kernels.shareWeight(at.queryShares, at.roots, at.queryBounds, at.queryWords, 1);
    this.rows = rows;
    this.#copySpellings();
  }

  /**
   * Takes a group from `first` on, and returns its size. Each word takes its closest on the other
   * side, in integers. `sums` gets each passage's weighted sum of that over the query's words, and
   * over its own.
   */
  associate(passages: Int32Array, first: number, end: number): number {
    const taken = this.#load(passages, first, end);
    const { depth } = this.#workspace.size;
    const { rows, columns } = this;
    const kernels = this.#kernels;
    const at = this.#at;
    const width = roundUp(rows, PANEL);
    kernels.shareWeight(at.shares, at.roots, at.starts, at.tokens, taken);
    kernels.quantizeRows(at.quantized, at.isQuantized, at.vectors, depth, at.words, columns);
    kernels.memberSimilarities(
      at.products,
      at.quantized,
      depth,
      at.words,
      columns,
      at.queryPanels,
      rows,
    );
    this.#raise(kernels.raiseBytes, width);
    const { sums, products, starts, members, shares, queryShares } = at;
    kernels.associations(sums, products, width, starts, members, shares, taken, queryShares);
    return taken;
  }

  /**
   * Takes a group from `first` on, and returns its size. `products` gets the similarities of
   * `weighted`, to the last bit.
   */
  compare(passages: Int32Array, first: number, end: number): number {
    const taken = this.#load(passages, first, end);
    const { depth } = this.#workspace.size;
    const { rows, columns } = this;
    const { products, vectors, queryWords, words } = this.#at;
    this.#kernels.memberProducts(products, vectors, depth, queryWords, rows, words, columns);
    this.#raise(this.#kernels.raiseFloats, columns);
    return taken;
  }

  /**
   * For one passage of a compared group, fills `closest` and gives each query word's partner, when
   * words are paired as `weighted` does, or -1.
   */
  pair(place: number): Int32Array {
    const { starts } = this.room.group;
    const { rows, columns } = this;
    const at = this.#at;
    const members = at.members + 4 * starts[place];
    const count = starts[place + 1] - starts[place];
    this.#kernels.closestWords(at.closest, at.products, columns, rows, members, count);
    const own = { members: at.inOrder, count: rows };
    return this.#pairer.pair(at.products, columns, own, { members, count });
  }

  /** Makes a group of as many of the passages as fit, and returns how many that is. */
  #load(list: Int32Array, first: number, end: number): number {
    const { passages } = this.#corpus;
    const { starts, tokens } = this.room.group;
    const at = this.#at;
    let count = 0;
    let used = 0;
    starts[0] = 0;
    while (first + count < end) {
      const passage = list[first + count];
      fetchPassage(this.#corpus, passage);
      if (used + passages.starts[passage + 1] - passages.starts[passage] > tokens.length) break;
      used += copyWords(tokens, used, passages, passage, 0);
      starts[++count] = used;
    }
    this.columns = this.#kernels.distinctWords(at.words, at.members, at.places, at.tokens, used);
    return count;
  }

  #copySpellings(): void {
    const { trigramStarts, trigrams } = this.#queries.words;
    const { queryWords, querySpellings } = this.room;
    const { rows } = this;
    let count = 0;
    querySpellings[0] = 0;
    for (let row = 0; row < rows; row++) {
      const word = queryWords[row] - this.#workspace.size.words;
      for (let at = trigramStarts[word], end = trigramStarts[word + 1]; at < end; at++) {
        querySpellings[rows + 1 + count++] = trigrams[at];
      }
      querySpellings[row + 1] = count;
    }
  }

  #raise(kernel: AllKernels["raiseBytes"], width: number): void {
    const { products, speller, querySpellings: own, trigramStarts, trigrams, words } = this.#at;
    kernel(
      products,
      width,
      speller,
      own,
      this.rows,
      trigramStarts,
      trigrams,
      words,
      this.columns,
      MINIMUM_SIMILARITY,
    );
  }
}

function addressesOf(workspace: Workspace, { group, ...room }: Room) {
  const { vectors, quantized, roots, trigramStarts, trigrams, inOrder } = workspace;
  const arrays = { vectors, quantized, roots, trigramStarts, trigrams, inOrder, ...room, ...group };
  const addresses = Object.entries(arrays).map(([name, { byteOffset }]) => [name, byteOffset]);
  return Object.fromEntries(addresses) as Record<keyof typeof arrays, number>;
}
