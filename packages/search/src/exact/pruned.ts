// Exact search under a scorer's relaxation. The table is built with its sides exchanged: its panels
// are then panels of queries, and one step has each of its queries' bounds for a whole corpus block.
import { type Control, topK } from "@clsts/kernels";
import { openArena, PANEL, type Step, TOTAL_WEIGHT } from "@clsts/kernels/internal";
import type { Relaxation } from "@clsts/scorers";
import type { Engine } from "../engine.js";
import { lengthOf } from "../layout/columns.js";
import type { Workload } from "../workload.js";
import { BLOCK_SIZES, type Block, splitIntoBlocks } from "./blocks.js";
import { consider, type Leaderboards, scoreToBeat } from "./leaderboards.js";
import { pairReader, sumPanels, type Tile } from "./tile.js";
import { WordTable } from "./word-table.js";

/** A score summed in float32 may pass a bound that is exact on paper. */
const ROUNDING = 1e-5;

export interface PruneInput {
  readonly tile: Tile;
  readonly boards: Leaderboards;
  /** The number of words that count in each of the tile's queries, and in each of its corpus texts. */
  readonly querySizes: Int32Array;
  readonly corpusSizes: Int32Array;
}

/** Fills the boards by considering only the pairs whose bounds could still earn a place. */
export async function rankWithPruning(
  boards: Leaderboards,
  workload: Workload,
  options: Engine & Control,
): Promise<void> {
  const { runner, blockSizes = BLOCK_SIZES } = options;
  const relaxation = relaxationOf(workload);
  const asked = workload.queries.slice(boards.first, boards.first + boards.scored.length);
  const queries = splitIntoBlocks(asked, relaxation, blockSizes.corpus);
  const corpus = splitIntoBlocks(workload.corpus, relaxation, blockSizes.queries);
  await new WordTable(corpus, queries, options).sweep(relaxation, options, (tile, control) => {
    const querySizes = sizesIn(queries, tile.corpus);
    const input = { tile, boards, querySizes, corpusSizes: sizesIn(corpus, tile.queries) };
    const step = prunePanels(input, 0, workload);
    const count = tile.corpus.texts / PANEL;
    return runner.run({ ...control, task: "prunePanels", input, count, step });
  });
}

/** Each step ranks a corpus block for one panel of queries. */
export function prunePanels(input: PruneInput, thread: number, workload: Workload): Step {
  const { tile, boards, querySizes, corpusSizes } = input;
  const { corpus: queries, queries: corpus } = tile;
  const { bound, tighten } = relaxationOf(workload);
  const { buffer } = openArena(tile.memory);
  const { forward, backward } = tile.layout.scratch[thread];
  const querySums = new Int32Array(buffer, backward, PANEL * corpus.texts);
  const corpusSums = new Int32Array(buffer, forward, corpus.texts * PANEL);
  const bounds = new Float64Array(corpus.count);
  const readPair = pairReader(tile);
  const sumPanel = sumPanels(tile, thread);

  function fillBounds(lane: number, querySize: number): void {
    for (let text = 0; text < corpus.count; text++) {
      const size = corpusSizes[text];
      const queryGain = meanGain(querySums[lane * corpus.texts + text], querySize);
      const gain = meanGain(corpusSums[text * PANEL + lane], size);
      bounds[text] = size > 0 ? bound(queryGain, gain, querySize, size) + ROUNDING : Number.NaN;
    }
  }

  return (panel) => {
    sumPanel(panel);
    for (const [lane, size] of querySizes.subarray(panel * PANEL, (panel + 1) * PANEL).entries()) {
      if (size === 0) continue;
      const query = queries.first + panel * PANEL + lane;
      fillBounds(lane, size);
      const floor = (): number => scoreToBeat(boards, query);
      const visit = (text: number): void => {
        const index = corpus.first + text;
        if (tighten) {
          const gains = readPair(query - queries.first, size, text, corpusSizes[text]);
          const least = floor() - ROUNDING;
          const source = workload.queries[boards.first + query];
          if (tighten(gains, source, workload.corpus[index], least) < least) return;
        }
        consider(boards, workload, query, index);
      };
      visitByBound(bounds, boards.top, { floor, visit });
    }
  };
}

/** Visits texts from the highest bound down, until the rising floor passes it. NaN is skipped. */
function visitByBound(
  bounds: Float64Array,
  seeds: number,
  { floor, visit }: { floor(): number; visit(text: number): void },
): void {
  // The first few raise the floor so far that little is left to sort.
  for (const text of topK(bounds, seeds)) {
    if (bounds[text] >= floor()) visit(text);
    bounds[text] = Number.NaN;
  }
  const least = floor();
  const rest: number[] = [];
  for (let text = 0; text < bounds.length; text++) if (bounds[text] >= least) rest.push(text);
  for (const text of rest.sort((a, b) => bounds[b] - bounds[a])) {
    if (bounds[text] < floor()) return;
    visit(text);
  }
}

/** Each word's share is rounded to within one unit, so that much is added for each. */
function meanGain(sum: number, words: number): number {
  return Math.min(1, (sum / 255 + words) / TOTAL_WEIGHT);
}

function relaxationOf({ scorer }: Workload): Relaxation {
  if (scorer.relaxation) return scorer.relaxation;
  throw new Error(`The scorer "${scorer.name}" has a relaxation on one thread and not on another.`);
}

function sizesIn(blocks: readonly Block[], { first, count }: Tile["corpus"]): Int32Array {
  const [{ texts }] = blocks.filter((block) => block.first === first);
  return new Int32Array(count).map((_, text) => lengthOf(texts, text));
}
