// Cuts a stream of entries into the portions that are held and judged together.
import type { Entry } from "./entry.js";

export type Batches<Item> = Iterable<Iterable<Item>> | AsyncIterable<Iterable<Item>>;

/** A portion ends at whichever it reaches first. */
interface Size {
  readonly entries: number;
  readonly characters: number;
}

/** A catalogue's entry is judged among those of its own block and of the two beside it. */
const BLOCK: Size = { entries: 1500, characters: 150_000 };
/** A corpus is judged in windows as large as two blocks, which overlap only by a margin. */
const WINDOW: Size = { entries: 3000, characters: 300_000 };
/** Enough to find a swap or a shift across two windows. It is read twice. */
const MARGIN: Size = { entries: 30, characters: 20_000 };

/** Entries to judge, from `start` up to `end`, among their neighbours. */
export interface Window<Item> {
  readonly entries: readonly Item[];
  readonly start: number;
  readonly end: number;
}

/** Ends with an empty block, so that each of the others has a next one. */
export async function* inBlocks<Item extends Entry>(
  batches: Batches<Item>,
  size = BLOCK,
): AsyncGenerator<Item[]> {
  let block: Item[] = [];
  let characters = 0;
  for await (const batch of batches) {
    for (const item of batch) {
      characters += lengthOf(item);
      if (block.push(item) < size.entries && characters < size.characters) continue;
      yield block;
      [block, characters] = [[], 0];
    }
  }
  if (block.length > 0) yield block;
  yield [];
}

export async function* inWindows<Item extends Entry>(
  batches: Batches<Item>,
): AsyncGenerator<Window<Item>> {
  let previous: Item[] = [];
  let current: Item[] = [];
  for await (const next of inBlocks(batches, WINDOW)) {
    if (current.length > 0) {
      // The last entries may be too few to show what is usual.
      const lacking = next.length === 0 ? previous.length - current.length : 0;
      const start = Math.max(lacking, marginOf(previous.toReversed()));
      const before = previous.slice(previous.length - start);
      const entries = before.concat(current, next.slice(0, marginOf(next)));
      yield { entries, start, end: start + current.length };
    }
    [previous, current] = [current, next];
  }
}

/** How many of the first entries make a margin. */
function marginOf(entries: readonly Entry[]): number {
  const most = Math.min(MARGIN.entries, entries.length);
  let count = 0;
  for (let characters = 0; count < most && characters < MARGIN.characters; count++)
    characters += lengthOf(entries[count]);
  return count;
}

function lengthOf({ source, target }: Entry): number {
  return source.length + (target?.length ?? 0);
}
