import { allocateFor, type Engine } from "../engine.js";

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
