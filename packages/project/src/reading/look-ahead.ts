import type { FileEntry, Pairing, Part } from "./pairing.js";

/** The languages of a stream are judged by at least this many entries. */
const HEAD_LENGTH = 5000;

/** The entries of a file's first parts, and all of its parts. */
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
  const head: FileEntry[] = first.flatMap(({ entries }) => entries);
  return { head, isWhole: head.length < HEAD_LENGTH, parts: all(), close: () => rest.return() };
}
