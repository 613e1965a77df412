// The work on one block of queries and one block of the corpus. Every pair of *distinct* words is
// compared once, and a pair of texts then costs one multiplication for each word, not for each
// pair of words. All of it is integer arithmetic, so threads and tile sizes cannot change a result.
import type { Matrix } from "@clsts/kernels";
import {
  type ArenaMemory,
  openArena,
  openSearchKernels,
  PANEL,
  type Step,
} from "@clsts/kernels/internal";
import { SpellingIndex } from "../layout/spelling-index.js";
import type { Spellings } from "../layout/words.js";
import { type Layout, type Shape, STRIP } from "./layout.js";

/** The two blocks that are in the arena, as data that a worker can take. */
export interface Tile {
  readonly memory: ArenaMemory;
  readonly layout: Layout;
  readonly queries: Shape & { readonly first: number; readonly count: number };
  readonly corpus: Shape & { readonly first: number; readonly count: number };
}

/** Each step puts the cosines of one strip of corpus words in `similarities`, still transposed. */
export function compareStrips(tile: Tile): Step {
  const kernels = openSearchKernels(tile.memory);
  const { depth, queries, corpus, similarities } = tile.layout;
  const { words } = tile.queries;
  return (strip) => {
    const first = strip * STRIP;
    const panels = corpus.vectors + first * depth * 2;
    kernels.similarityTile(
      similarities + first * words,
      queries.vectors,
      panels,
      words,
      STRIP,
      depth,
    );
  };
}

export type BothSpellings = Record<"queries" | "corpus", Spellings & { readonly count: number }>;

interface FinishInput {
  readonly tile: Tile;
  readonly spellings?: BothSpellings;
  /** What each similarity byte is replaced with. */
  readonly gains?: Uint8Array;
}

/** Each step applies spelling and gains to one strip, and leaves its rows of `similarities` and `bestInQuery`. */
export function finishStrips({ tile, spellings, gains }: FinishInput, thread: number): Step {
  const { buffer } = openArena(tile.memory);
  const kernels = openSearchKernels(tile.memory);
  const { queries, similarities, bestInQuery, scratch } = tile.layout;
  const { byWord, byQuery } = scratch[thread];
  const { words, texts } = tile.queries;
  const bytes = new Uint8Array(buffer);
  const raise = spellings && spellingRaiser(spellings, bytes);
  return (strip) => {
    const first = strip * STRIP;
    const rows = similarities + first * words;
    bytes.copyWithin(byWord, rows, rows + STRIP * words);
    for (let word = 0; raise && word < STRIP; word++) raise(first + word, byWord + word);
    if (gains) replaceBytes(new Uint32Array(buffer, byWord, (STRIP * words) / 4), gains);
    kernels.transposeBytes(rows, byWord, words, STRIP);
    kernels.maxima(byQuery, byWord, STRIP, queries.starts, queries.members, texts);
    kernels.transposeBytes(bestInQuery + first * texts, byQuery, texts, STRIP);
  };
}

/** Gives what raises a corpus word's column of a strip to the similarities of its spelling. */
function spellingRaiser({ queries, corpus }: BothSpellings, bytes: Uint8Array) {
  const index = new SpellingIndex();
  index.set(queries, Int32Array.from(Array(queries.count).keys()));
  return (word: number, column: number): void => {
    for (let hit = word < corpus.count ? index.match(corpus, word) - 1 : -1; hit >= 0; hit--) {
      const cell = column + index.places[hit] * STRIP;
      bytes[cell] = Math.max(bytes[cell], Math.round(index.similarities[hit] * 255));
    }
  };
}

function replaceBytes(fours: Uint32Array, table: Uint8Array): void {
  for (let at = 0; at < fours.length; at++) {
    const four = fours[at];
    const low = table[four & 255] | (table[(four >>> 8) & 255] << 8);
    fours[at] = low | (table[(four >>> 16) & 255] << 16) | (table[four >>> 24] << 24);
  }
}

/**
 * Each step sums the words' best similarities between every query and one panel of 16 corpus texts,
 * into the thread's `forward` and `backward`.
 */
export function sumPanels(tile: Tile, thread: number): Step {
  const kernels = openSearchKernels(tile.memory);
  const { queries, corpus, similarities, bestInQuery, scratch } = tile.layout;
  const { byWord, byWordTransposed: best, forward, backward } = scratch[thread];
  const { words, texts } = tile.queries;
  const { starts, members, weights } = queries;
  return (panel) => {
    const lists = corpus.starts + panel * PANEL * 4;
    kernels.maxima(byWord, similarities, words, lists, corpus.members, PANEL);
    kernels.transposeBytes(best, byWord, PANEL, words);
    kernels.weightedSums(forward, best, PANEL, starts, members, weights, texts);
    kernels.weightedSums(
      backward,
      bestInQuery,
      texts,
      lists,
      corpus.members,
      corpus.weights,
      PANEL,
    );
  };
}

/**
 * Returns what reads one pair's cells, from 0 to 1: the first `rows` words of a corpus text by the
 * first `columns` words of a query. Each matrix reuses the memory of the one before.
 */
export function pairReader(
  tile: Tile,
): (text: number, rows: number, query: number, columns: number) => Matrix {
  const { buffer } = openArena(tile.memory);
  const { layout, queries, corpus } = tile;
  const table = new Uint8Array(buffer, layout.similarities, corpus.words * queries.words);
  const textStarts = new Int32Array(buffer, layout.corpus.starts, corpus.texts);
  const textWords = new Int32Array(buffer, layout.corpus.members, corpus.members);
  const queryStarts = new Int32Array(buffer, layout.queries.starts, queries.texts);
  const queryWords = new Int32Array(buffer, layout.queries.members, queries.members);
  let cells = new Float32Array(0);
  return (text, rows, query, columns) => {
    if (cells.length < rows * columns) cells = new Float32Array(2 * rows * columns);
    const data = cells.subarray(0, rows * columns);
    const first = queryStarts[query];
    for (let row = 0, cell = 0; row < rows; row++) {
      const offset = textWords[textStarts[text] + row] * queries.words;
      for (let at = first; at < first + columns; at++)
        data[cell++] = table[offset + queryWords[at]] * (1 / 255);
    }
    return { rows, columns, data };
  };
}
