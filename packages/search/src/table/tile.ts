// The work on one block of queries and one block of the corpus. Every pair of *distinct* words is
// compared once, and a pair of texts then costs one multiplication for each word, not for each
// pair of words. All of it is integer arithmetic, so threads and tile sizes cannot change a result.
import { type ArenaMemory, openArena, PANEL, type Step } from "@clsts/kernels";
import { type Layout, type Shape, STRIP } from "./layout.js";
import { type SpellingIndex, spellingRaiser } from "./spelling-index.js";

/** The two blocks that are in the arena, as data that a worker can take. */
export interface Tile {
  readonly memory: ArenaMemory;
  readonly layout: Layout;
  readonly queries: Shape & { readonly first: number; readonly count: number };
  readonly corpus: Shape & { readonly first: number; readonly count: number };
}

/** Each step puts the cosines of one strip of corpus words in `similarities`, still transposed. */
export function compareStrips(tile: Tile): Step {
  const { kernels } = openArena(tile.memory);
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

export interface FinishInput {
  readonly tile: Tile;
  readonly spellings?: SpellingIndex;
}

/** Each step adds spelling to one strip, and leaves its rows of `similarities` and `bestInQuery`. */
export function finishStrips({ tile, spellings }: FinishInput, thread: number): Step {
  const { buffer, kernels } = openArena(tile.memory);
  const { queries, similarities, bestInQuery, scratch } = tile.layout;
  const { byWord, byQuery } = scratch[thread];
  const { words, texts } = tile.queries;
  const bytes = new Uint8Array(buffer);
  const raise = spellings && spellingRaiser(spellings, bytes, STRIP);
  return (strip) => {
    const first = strip * STRIP;
    const rows = similarities + first * words;
    bytes.copyWithin(byWord, rows, rows + STRIP * words);
    for (let word = 0; raise && word < STRIP; word++) raise(first + word, byWord + word);
    kernels.transposeBytes(rows, byWord, words, STRIP);
    kernels.maxima(byQuery, byWord, STRIP, queries.starts, queries.members, texts);
    kernels.transposeBytes(bestInQuery + first * texts, byQuery, texts, STRIP);
  };
}

/**
 * Each step sums the words' best similarities between every query and one panel of 16 corpus texts,
 * into the thread's `forward` and `backward`.
 */
export function sumPanels(tile: Tile, thread: number): Step {
  const { kernels } = openArena(tile.memory);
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
