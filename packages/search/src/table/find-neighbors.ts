import type { Control } from "@clsts/kernels";
import { type Address, openArena, PANEL, type Step } from "@clsts/kernels/internal";
import type { EncodedText } from "@clsts/scorers";
import { BLOCK_SIZES, type Engine } from "../engine.js";
import { createLists, keepBest, NEIGHBORHOOD, type NeighborLists } from "../neighbor-lists.js";
import { PERFECT } from "../shares.js";
import { type Bag, splitIntoBlocks } from "./blocks.js";
import { shapeOf } from "./layout.js";
import { sumPanels, type Tile } from "./tile.js";
import { WordTable } from "./word-table.js";

/** Caps a thread's lists for one block of queries at 8 MB. */
const MAXIMUM_ENTRIES = 2 ** 20;

export interface Neighbors {
  readonly lists: NeighborLists;
  /** For each corpus text in turn, its four best associations with the queries, or zeros. */
  readonly bestOfCorpus: Float64Array;
}

interface CollectInput {
  readonly tile: Tile;
  readonly length: number;
  /** For each thread, `length` (sum, index) entries for each query. */
  readonly rows: readonly Address[];
  /** For each panel, its columns' four best sums. */
  readonly columns: Address;
}

/** Each step merges one panel of corpus texts into the best of each row and of each column. */
export function collectNeighbors(input: CollectInput, thread: number): Step {
  const { tile, length, rows, columns } = input;
  const { queries, corpus } = tile;
  const { kernels } = openArena(tile.memory);
  const { forward: sums, backward } = tile.layout.scratch[thread];
  const sumPanel = sumPanels(tile, thread);
  return (panel) => {
    const first = panel * PANEL;
    sumPanel(panel);
    kernels.addTransposed(sums, backward, PANEL, queries.texts);
    kernels.keepRowBest(rows[thread], length, sums, queries.count, PANEL, corpus.first + first);
    kernels.keepColumnBest(columns + first * NEIGHBORHOOD * 4, sums, queries.count);
  };
}

/** Finds each query's `length` closest corpus texts by associating every pair, with no guess. */
export async function findNeighbors(
  texts: { queries: readonly EncodedText[]; corpus: readonly EncodedText[] },
  length: number,
  options: Engine & Control,
): Promise<Neighbors> {
  const { runner, blockSizes = BLOCK_SIZES } = options;
  const queryBlocks = splitIntoBlocks(texts.queries.map(toBag), {
    words: blockSizes.queries.words,
    texts: Math.min(blockSizes.queries.texts, Math.ceil(MAXIMUM_ENTRIES / length)),
  });
  const corpusBlocks = splitIntoBlocks(texts.corpus.map(toBag), blockSizes.corpus);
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
  const rows = Array.from(
    { length: runner.threads },
    (_, thread) => columns + columnBytes + thread * listBytes,
  );
  const view = (address: Address, bytes: number): Int32Array =>
    new Int32Array(table.buffer, address, bytes / 4);
  const lists = createLists(texts.queries.length, length, options);
  const bestOfCorpus = new Float64Array(texts.corpus.length * NEIGHBORHOOD);

  await table.sweep(options, async (tile, control) => {
    const { queries, corpus } = tile;
    const input = { tile, length, rows, columns };
    const step = collectNeighbors(input, 0);
    const count = corpus.texts / PANEL;
    await runner.run({ ...control, task: "collectNeighbors", input, count, step });
    drainColumns(bestOfCorpus, view(columns, columnBytes), corpus);
    if (corpus.first + corpus.count < texts.corpus.length) return;
    drainRows(
      lists,
      rows.map((address) => view(address, listBytes)),
      queries,
    );
  });
  return { lists, bestOfCorpus };
}

/** Pronouns and particles say little about a topic, but they tell a translation from its rivals. */
function toBag({ words }: EncodedText): Bag {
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

/** Merges the threads' sorted (sum, index) entries into `lists`. Ties go to the lower index. */
function drainRows(
  { length, texts, sums }: NeighborLists,
  rows: readonly Int32Array[],
  { first, count }: Tile["queries"],
): void {
  for (let query = 0; query < count; query++) {
    const heads = rows.map(() => query * length * 2);
    for (let at = (first + query) * length; at < (first + query + 1) * length; at++) {
      let best = 0;
      for (let thread = 1; thread < rows.length; thread++) {
        const lead = rows[thread][heads[thread]] - rows[best][heads[best]];
        const isEarlier = rows[thread][heads[thread] + 1] < rows[best][heads[best] + 1];
        if (lead > 0 || (lead === 0 && isEarlier)) best = thread;
      }
      sums[at] = rows[best][heads[best]++];
      texts[at] = rows[best][heads[best]++];
    }
  }
  for (const entries of rows) entries.fill(0);
}
