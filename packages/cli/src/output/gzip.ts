import { pipeline, Readable } from "node:stream";
import { createGzip } from "node:zlib";

export const GZIP_ENDING = /\.gz$/i;

/** The chunks of a file, compressed if `path` ends in .gz. */
export async function* gzipIfNamed<Chunk extends string | Uint8Array>(
  path: string,
  chunks: AsyncIterable<Chunk> | Iterable<Chunk>,
): AsyncGenerator<Chunk | Uint8Array> {
  // A failure reaches the reader of the last stream, so the callback has nothing to do.
  yield* GZIP_ENDING.test(path) ? pipeline(Readable.from(chunks), createGzip(), () => {}) : chunks;
}
