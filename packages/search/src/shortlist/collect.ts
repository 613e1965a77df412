// Finds each query's neighbours without associating every pair. Pooled vectors and shared stems
// guess which texts are worth it, and a query that finds no clear winner among them looks further.
import { type Control, openArena, type Step } from "@clsts/kernels";
import type { Engine } from "../engine.js";
import { NEIGHBORHOOD } from "../neighbors.js";
import { stage } from "../progress.js";
import { PERFECT } from "../shares.js";
import { Associator } from "./associator.js";
import { createLists, type NeighborLists, offer } from "./neighbor-lists.js";
import { poolTexts } from "./pooling.js";
import { lengthOf } from "./side.js";
import { addSharedStems, joinStems, type Stems } from "./stems.js";
import { BATCH, type Workspace } from "./workspace.js";

/** A best association that leads the next three by less is no clear winner. */
const CLEAR_LEAD = 0.12;
const SECOND_LOOK = 128;

/** Rows for one call of the kernel. V8 optimises it between calls, never during one. */
const STRIP = 1024;

export interface ShortlistInput {
  readonly workspace: Workspace;
  readonly stems: Stems;
  readonly lists: NeighborLists;
}

/** Each step pools one batch of corpus texts. */
export function poolCorpus(workspace: Workspace, thread: number): Step {
  const { kernels } = openArena(workspace.memory);
  const { corpus, depth, pooled, inOrder } = workspace;
  const floats = workspace.rooms[thread].pooled;
  return (batch) => {
    const first = batch * BATCH;
    const count = Math.min(BATCH, corpus.count - first);
    const rows = pooled.byteOffset + first * depth * 2;
    poolTexts(floats, corpus, { first, count, depth }, kernels);
    kernels.gatherRows(rows, floats.byteOffset, depth, inOrder.byteOffset, count);
  };
}

/** Each step fills the lists of one batch of queries. */
export function shortlistBatches(input: ShortlistInput, thread: number): Step {
  const { workspace, stems, lists } = input;
  const { queries, corpus, depth, inOrder } = workspace;
  const { kernels } = openArena(workspace.memory);
  const room = workspace.rooms[thread];
  const { pooled, panels, byText, byQuery, chosen } = room;
  const width = chosen.length;
  const associator = new Associator(workspace, room);
  const sums = new Int32Array(width);
  const sides = { queries, corpus, stems };

  function guess(first: number, count: number): void {
    poolTexts(pooled, queries, { first, count, depth }, kernels);
    kernels.gatherPanels(panels.byteOffset, pooled.byteOffset, depth, inOrder.byteOffset, count);
    for (let text = 0; text < width; text += STRIP) {
      const out = byText.byteOffset + text * BATCH;
      const rows = workspace.pooled.byteOffset + text * depth * 2;
      const height = Math.min(STRIP, width - text);
      kernels.similarityTile(out, rows, panels.byteOffset, height, BATCH, depth);
    }
    kernels.transposeBytes(byQuery.byteOffset, byText.byteOffset, width, BATCH);
  }

  /** Associates the `count` best guesses, and strikes them out. */
  function look(query: number, guesses: Uint8ClampedArray, count: number): void {
    const found = kernels.selectHighest(chosen.byteOffset, guesses.byteOffset, width, count);
    associator.associate(sums, chosen, found);
    for (let at = 0; at < found; at++) {
      guesses[chosen[at]] = 0;
      offer(lists, query, chosen[at], sums[at]);
    }
  }

  return (batch) => {
    const first = batch * BATCH;
    const count = Math.min(BATCH, queries.count - first);
    guess(first, count);
    for (let row = 0, query = first; row < count; row++, query++) {
      if (lengthOf(queries, query) === 0) continue;
      const guesses = byQuery.subarray(row * width, (row + 1) * width);
      addSharedStems(guesses, query, sides);
      associator.setQuery(query);
      if (corpus.count <= SECOND_LOOK) {
        look(query, guesses.fill(1, 0, corpus.count), corpus.count);
        continue;
      }
      look(query, guesses, lists.length);
      if (!hasClearWinner(lists, query)) look(query, guesses, SECOND_LOOK);
    }
  };
}

function hasClearWinner({ sums, length }: NeighborLists, query: number): boolean {
  let rivals = 0;
  for (let rank = 1; rank < NEIGHBORHOOD; rank++) rivals += sums[query * length + rank];
  return sums[query * length] - rivals / (NEIGHBORHOOD - 1) >= CLEAR_LEAD * PERFECT;
}

/** Finds about the `length` closest corpus texts of each query, by weighted greedy association. */
export async function collectShortlists(
  workspace: Workspace,
  length: number,
  engine: Engine & Control,
): Promise<NeighborLists> {
  const { queries, corpus } = workspace;
  await engine.runner.run({
    ...stage(engine, 0, 0.05),
    task: "poolCorpus",
    input: workspace,
    count: Math.ceil(corpus.count / BATCH),
    step: poolCorpus(workspace, 0),
  });
  const lists = createLists(queries.count, length, engine);
  const input = { workspace, stems: joinStems(queries, corpus), lists };
  await engine.runner.run({
    ...stage(engine, 0.05, 1),
    task: "shortlistBatches",
    input,
    count: Math.ceil(queries.count / BATCH),
    step: shortlistBatches(input, 0),
  });
  return lists;
}
