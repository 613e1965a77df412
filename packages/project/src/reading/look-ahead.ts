import type { FileEntry, Pairing, Part } from "./pairing.js";

/** The languages of a stream are judged by this many entries. */
const HEAD_LENGTH = 5000;

/** A file's first entries, or all of them if it is held whole, and all of its parts. */
export async function lookAhead({ parts }: Pairing) {
  const rest = (async function* () {
    yield* parts;
  })();
  const first: Part[] = [];
  for (let length = 0; length < HEAD_LENGTH; ) {
    const next = await rest.next();
    if (next.done) break;
    first.push(next.value);
    length += next.value.entries.length;
  }
  async function* all(): AsyncGenerator<Part> {
    for (let part = first.shift(); part; part = first.shift()) yield part;
    yield* rest;
  }
  const read: FileEntry[] = first.flatMap(({ entries }) => entries);
  // Where a stream's parts end depends on how its chunks fall, which on a pipe is chance.
  const head = Symbol.asyncIterator in parts ? read.slice(0, HEAD_LENGTH) : read;
  return { head, isWhole: head.length < HEAD_LENGTH, parts: all(), close: () => rest.return() };
}
