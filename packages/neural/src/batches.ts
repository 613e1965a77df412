import type { Network } from "./network.js";
import type { Reading } from "./readings.js";

/** One input of the model, with its special tokens. */
interface Window {
  /** The index of the text that it is part of. */
  text: number;
  ids: number[];
  owners: number[];
}

/** Subwords in a batch, padding included. It bounds memory, and the wait for an abort. */
const BATCH_SUBWORDS = 512;

/** The fewest windows that hold the reading. They are of even length, so none is a scrap. */
export function cutIntoWindows(reading: Reading, text: number, network: Network): Window[] {
  const { ids, owners, frameOwner } = reading;
  const { opening, closing } = network.frame;
  const count = Math.ceil(ids.length / (network.window - opening.length - closing.length));
  const [before, after] = [opening, closing].map((frame) => frame.map(() => frameOwner));
  return Array.from({ length: count }, (_, index) => {
    const [start, end] = [index, index + 1].map((cut) => Math.floor((cut * ids.length) / count));
    return {
      text,
      ids: [...opening, ...ids.slice(start, end), ...closing],
      owners: [...before, ...owners.slice(start, end), ...after],
    };
  });
}

/** Windows of like length go together, so that little of the work is on padding. */
export function* batchByLength(windows: readonly Window[]): Generator<Window[]> {
  const sorted = windows.toSorted((a, b) => b.ids.length - a.ids.length);
  for (let start = 0; start < sorted.length; ) {
    const size = Math.max(1, Math.floor(BATCH_SUBWORDS / sorted[start].ids.length));
    yield sorted.slice(start, start + size);
    start += size;
  }
}
