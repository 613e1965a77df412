interface Peeked<Head, Chunk> {
  head: Head;
  /** The whole stream, head included. */
  all: AsyncGenerator<Chunk>;
  /** Releases the stream when `all` will not be read. */
  close(): Promise<unknown>;
}

/** Reads ahead until the chunks' lengths reach `length` or the stream ends, and loses nothing. */
export async function peek<Chunk extends { length: number }>(
  chunks: AsyncIterable<Chunk> | Iterable<Chunk>,
  length: number,
): Promise<Peeked<Chunk[], Chunk>> {
  const rest = (async function* () {
    yield* chunks;
  })();
  const head: Chunk[] = [];
  for (let seen = 0; seen < length; ) {
    const next = await rest.next();
    if (next.done) break;
    head.push(next.value);
    seen += next.value.length;
  }
  const close = () => rest.return();
  async function* replay() {
    try {
      yield* head;
      yield* rest;
    } finally {
      await close();
    }
  }
  return { head, all: replay(), close };
}

/** As `peek`, with a head that does not depend on how the stream was cut into chunks. */
export async function peekBytes(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  length: number,
): Promise<Peeked<Uint8Array, Uint8Array>> {
  const peeked = await peek(chunks, length);
  return { ...peeked, head: concatenate(peeked.head).subarray(0, length) };
}

export function concatenate(chunks: Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}
