import type { Control } from "@clsts/kernels";
import { type Address, openArena, PANEL, type Step } from "@clsts/kernels/internal";
import type { EncodedText } from "@clsts/scorers";
import { BLOCK_SIZES, type Engine } from "./engine.js";
import { PERFECT } from "./shares.js";
import { type Bag, splitIntoBlocks } from "./table/blocks.js";
import { shapeOf } from "./table/layout.js";
import { sumPanels, type Tile } from "./table/tile.js";
import { WordTable } from "./table/word-table.js";

/** The size of the neighbourhood that a margin is measured against. */
export const NEIGHBORHOOD = 4;

/** Caps a thread's lists for one block of queries at 8 MB. */
const MAXIMUM_ENTRIES = 2 ** 20;

/** A corpus text and its weighted greedy association with a query, which is above 0. */
export interface Neighbor {
  readonly index: number;
  readonly association: number;
}

export interface Neighbors {
  /** Each query's closest corpus texts, best first. */
  readonly ofQuery: readonly (readonly Neighbor[])[];
  /** For each corpus text in turn, its four best associations with the queries, or zeros. */
  readonly bestOfCorpus: Float64Array;
}

export interface CollectInput {
  readonly tile: Tile;
  readonly length: number;
  /** For each thread, `length` (sum, index) entries for each query. */
  readonly lists: readonly Address[];
  /** For each panel, its columns' four best sums. */
  readonly columns: Address;
}

/** Each step merges one panel of corpus texts into the best of each row and of each column. */
export function collectNeighbors(input: CollectInput, thread: number): Step {
  const { tile, length, lists, columns } = input;
  const { queries, corpus } = tile;
  const { kernels } = openArena(tile.memory);
  const { forward: sums, backward } = tile.layout.scratch[thread];
  const sumPanel = sumPanels(tile, thread);
  return (panel) => {
    const first = panel * PANEL;
    sumPanel(panel);
    kernels.addTransposed(sums, backward, PANEL, queries.texts);
    kernels.keepRowBest(lists[thread], length, sums, queries.count, PANEL, corpus.first + first);
    kernels.keepColumnBest(columns + first * NEIGHBORHOOD * 4, sums, queries.count);
  };
}

/** Finds each query's `length` closest corpus texts by weighted greedy association. */
export async function findNeighbors(
  texts: { queries: readonly EncodedText[]; corpus: readonly EncodedText[] },
  length: number,
  options: Engine & Control,
): Promise<Neighbors> {
  const { runner, blockSizes = BLOCK_SIZES } = options;
  const queryBlocks = splitIntoBlocks(texts.queries.map(flatten), {
    words: blockSizes.queries.words,
    texts: Math.min(blockSizes.queries.texts, Math.ceil(MAXIMUM_ENTRIES / length)),
  });
  const corpusBlocks = splitIntoBlocks(texts.corpus.map(flatten), blockSizes.corpus);
  const listBytes = shapeOf(queryBlocks).texts * length * 8;
  const columnBytes = shapeOf(corpusBlocks).texts * NEIGHBORHOOD * 4;
  const resultBytes = columnBytes + runner.threads * listBytes;
  const table = new WordTable(queryBlocks, corpusBlocks, {
    ...options,
    // No scorer runs here, so workers need no texts.
    brief: undefined,
    spelling: true,
    resultBytes,
  });

  const columns = table.results;
  const lists = Array.from(
    { length: runner.threads },
    (_, thread) => columns + columnBytes + thread * listBytes,
  );
  const view = (address: Address, bytes: number): Int32Array =>
    new Int32Array(table.arena.buffer, address, bytes / 4);
  const ofQuery: Neighbor[][] = [];
  const bestOfCorpus = new Float64Array(texts.corpus.length * NEIGHBORHOOD);

  await table.sweep(options, async (tile, control) => {
    const { queries, corpus } = tile;
    const input = { tile, length, lists, columns };
    const step = collectNeighbors(input, 0);
    await runner.run({
      ...control,
      task: "collectNeighbors",
      input,
      count: corpus.texts / PANEL,
      step,
    });
    drainColumns(bestOfCorpus, view(columns, columnBytes), corpus);
    if (corpus.first + corpus.count < texts.corpus.length) return;
    const entries = lists.map((list) => view(list, listBytes));
    for (let query = 0; query < queries.count; query++)
      ofQuery.push(mergeLists(entries, query, length));
    for (const list of entries) list.fill(0);
  });
  return { ofQuery, bestOfCorpus };
}

/** Pronouns and particles say little about a topic, but they tell a translation from its rivals. */
function flatten({ words }: EncodedText): Bag {
  return { words, weights: words.map((word) => Math.sqrt(word.weight)) };
}

/** Moves a tile's column bests into those of the whole search. */
function drainColumns(
  best: Float64Array,
  sums: Int32Array,
  { first, count }: Tile["corpus"],
): void {
  for (let text = 0; text < count; text++) {
    const lane = text % PANEL;
    for (let rank = 0; rank < NEIGHBORHOOD; rank++) {
      const sum = sums[(text - lane) * NEIGHBORHOOD + rank * PANEL + lane];
      keepBest(best, first + text, sum / PERFECT);
    }
  }
  sums.fill(0);
}

/** Puts `association` in its place among a corpus text's four best. */
export function keepBest(best: Float64Array, text: number, association: number): void {
  let value = association;
  for (let at = text * NEIGHBORHOOD; at < (text + 1) * NEIGHBORHOOD; at++) {
    const held = best[at];
    best[at] = Math.max(held, value);
    value = Math.min(held, value);
  }
}

/** Merges the threads' sorted lists for one query. Ties go to the lower index. */
function mergeLists(lists: readonly Int32Array[], query: number, length: number): Neighbor[] {
  const heads = lists.map(() => query * length * 2);
  const neighbors: Neighbor[] = [];
  while (neighbors.length < length) {
    let best = 0;
    for (let thread = 1; thread < lists.length; thread++) {
      const lead = lists[thread][heads[thread]] - lists[best][heads[best]];
      const isEarlier = lists[thread][heads[thread] + 1] < lists[best][heads[best] + 1];
      if (lead > 0 || (lead === 0 && isEarlier)) best = thread;
    }
    const sum = lists[best][heads[best]];
    if (sum === 0) break;
    neighbors.push({ index: lists[best][heads[best] + 1], association: sum / PERFECT });
    heads[best] += 2;
  }
  return neighbors;
}
