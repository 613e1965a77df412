import type { Control } from "@clsts/kernels";
import {
  type Address,
  type Arena,
  createArena,
  type Runner,
  roundUp,
} from "@clsts/kernels/internal";

/** Threads that write to one cache line slow each other down. */
export const CACHE_LINE_CELLS = 16;

/** The threads that a model is trained on, and how that is watched. */
export interface Execution extends Control {
  runner: Runner;
}

/** An arena with a region for each name, of so many four-byte cells. */
export function allocate<Name extends string>(
  cells: Record<Name, number>,
  { threads }: Runner,
): { arena: Arena; addresses: Record<Name, Address> } {
  const addresses = { ...cells };
  let bytes = 0;
  for (const name in cells) {
    addresses[name] = bytes;
    bytes += 4 * roundUp(cells[name], CACHE_LINE_CELLS);
  }
  return { arena: createArena(bytes, { shared: threads > 1 }), addresses };
}

/** Fills a vector evenly from −`radius` to `radius`. */
export function randomize(vector: Float32Array, radius: number, random: () => number): void {
  for (let at = 0; at < vector.length; at++) vector[at] = (random() / 2 ** 31 - 1) * radius;
}
