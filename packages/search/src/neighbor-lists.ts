import { allocateFor, type Engine } from "./engine.js";

/** The size of the neighbourhood that a margin is measured against. */
export const NEIGHBORHOOD = 4;

/** Each query's `length` closest corpus texts, best first. A sum of 0 marks an empty place. */
export interface NeighborLists {
  readonly length: number;
  readonly texts: Int32Array;
  /** Associations, out of `PERFECT`. */
  readonly sums: Int32Array;
}

export function createLists(queries: number, length: number, { runner }: Engine): NeighborLists {
  const cells = (): Int32Array => new Int32Array(allocateFor(runner, queries * length * 4));
  return { length, texts: cells(), sums: cells() };
}

/** Puts a text in its place in a query's list, if it has one. Ties go to the lower index. */
export function offer(lists: NeighborLists, query: number, text: number, sum: number): void {
  const { length, texts, sums } = lists;
  const first = query * length;
  let at = first + length;
  while (at > first && (sums[at - 1] - sum || text - texts[at - 1]) < 0) {
    if (--at === first + length - 1) continue;
    sums[at + 1] = sums[at];
    texts[at + 1] = texts[at];
  }
  if (at === first + length) return;
  sums[at] = sum;
  texts[at] = text;
}

/** The lists of consecutive shards as one. */
export function joinLists(shards: readonly NeighborLists[]): NeighborLists {
  const cells = shards.reduce((sum, { sums }) => sum + sums.length, 0);
  const [texts, sums] = [new Int32Array(cells), new Int32Array(cells)];
  let at = 0;
  for (const shard of shards) {
    texts.set(shard.texts, at);
    sums.set(shard.sums, at);
    at += shard.sums.length;
  }
  return {
    length: Math.max(1, shards.find((shard) => shard.sums.length)?.length ?? 0),
    texts,
    sums,
  };
}

/** The first `kept` places of each list. */
export function cutLists({ length, texts, sums }: NeighborLists, kept: number): NeighborLists {
  const cut = (cells: Int32Array): Int32Array => cells.filter((_, at) => at % length < kept);
  return { length: kept, texts: cut(texts), sums: cut(sums) };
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

/** `best` holds each corpus text's four best associations in turn. */
export function meanOfBest(best: Float64Array, text: number): number {
  let sum = 0;
  for (let rank = 0; rank < NEIGHBORHOOD; rank++) sum += best[text * NEIGHBORHOOD + rank];
  return sum / NEIGHBORHOOD;
}
