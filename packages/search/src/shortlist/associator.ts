import { type Kernels, openArena, PANEL, roundUp } from "@clsts/kernels/internal";
import { lengthOf } from "./flat-texts.js";
import { Group } from "./group.js";
import { SpellingMatcher } from "./spelling-matcher.js";
import type { PairRoom, Workspace } from "./workspace.js";

/** Works out one query's weighted greedy association with chosen corpus texts, in integers. */
export class Associator {
  readonly #kernels: Kernels;
  readonly #room: PairRoom;
  readonly #group: Group;
  readonly #matcher: SpellingMatcher;
  /** For each word of the group, its similarity to each of the query's `#width` columns. */
  readonly #table: Uint8Array;
  #width = 0;

  constructor(
    private readonly workspace: Pick<Workspace, "memory" | "depth" | "queries" | "corpus">,
    room: PairRoom,
  ) {
    this.#kernels = openArena(workspace.memory).kernels;
    this.#room = room;
    this.#group = new Group(room.group, workspace.corpus);
    this.#matcher = new SpellingMatcher(room.queryShares.length);
    this.#table = new Uint8Array(room.products.buffer, room.products.byteOffset);
  }

  setQuery(query: number): void {
    const { queries, depth } = this.workspace;
    const { queryVectors, queryShares } = this.#room;
    const first = queries.starts[query];
    const length = lengthOf(queries, query);
    const words = queries.members.byteOffset + first * 4;
    const vectors = queries.vectors.byteOffset;
    this.#width = roundUp(length, PANEL);
    this.#kernels.gatherPanels(queryVectors.byteOffset, vectors, depth, words, length);
    for (let at = 0; at < length; at++) queryShares[at] = queries.shares[first + at];
    this.#matcher.setQuery(queries, query);
  }

  /** Hands `visit` each text and its association, out of `PERFECT`. */
  associate(texts: Int32Array, visit: (text: number, sum: number) => void): void {
    const { group, queryShares, sums } = this.#room;
    for (let first = 0; first < texts.length; ) {
      const taken = this.#group.load(texts, first, texts.length);
      this.#compareWords();
      this.#raiseToSpelling();
      this.#kernels.associations(
        sums.byteOffset,
        this.#table.byteOffset,
        this.#width,
        group.starts.byteOffset,
        group.members.byteOffset,
        group.shares.byteOffset,
        taken,
        queryShares.byteOffset,
      );
      for (let at = 0; at < taken; at++) visit(texts[first++], sums[at]);
    }
  }

  #compareWords(): void {
    const { corpus, depth } = this.workspace;
    const { group, queryVectors, groupVectors } = this.#room;
    const { wordCount } = this.#group;
    const [rows, panels] = [groupVectors.byteOffset, queryVectors.byteOffset];
    const table = this.#table.byteOffset;
    const words = group.words.byteOffset;
    this.#kernels.gatherRows(rows, corpus.vectors.byteOffset, depth, words, wordCount);
    this.#kernels.similarityTile(table, rows, panels, roundUp(wordCount, 2), this.#width, depth);
  }

  #raiseToSpelling(): void {
    const { corpus } = this.workspace;
    const { words } = this.#room.group;
    const matcher = this.#matcher;
    const table = this.#table;
    for (let row = 0; row < this.#group.wordCount; row++) {
      for (let hit = matcher.match(corpus, words[row]) - 1; hit >= 0; hit--) {
        const cell = row * this.#width + matcher.positions[hit];
        table[cell] = Math.max(table[cell], Math.round(matcher.similarities[hit] * 255));
      }
    }
  }
}
