import { inputError } from "@clsts/errors";
import { peekBytes } from "../peek.js";
import type { Source } from "../source.js";

/** The source's bytes, inflated if they are gzip. The content decides, not the name. */
export async function* decompress({ name, bytes }: Source): AsyncGenerator<Uint8Array> {
  const { head, all } = await peekBytes(bytes, 2);
  yield* head[0] === 0x1f && head[1] === 0x8b ? gunzip(name, all) : all;
}

async function* gunzip(name: string, chunks: AsyncIterable<Uint8Array>) {
  const { readable, writable } = new DecompressionStream("gzip");
  const reader = readable.getReader();
  const writer = writable.getWriter();
  let readFailure: unknown;

  // Fed by hand because Node's `pipeThrough` queues thousands of chunks ahead of the reader.
  // A failed write needs no handling here: the reader fails with the same error.
  async function feed() {
    for await (const chunk of chunks) {
      if (!(await succeeds(writer.write(chunk.slice())))) return;
    }
    await succeeds(writer.close());
  }
  feed().catch((error: unknown) => {
    readFailure = error;
    return succeeds(writer.abort(error));
  });

  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } catch (error) {
    const message = `${name} is a damaged or truncated gzip file. Copy or compress it again.`;
    throw readFailure ?? inputError("CLSTS_INVALID_GZIP", message, error);
  } finally {
    await succeeds(reader.cancel());
  }
}

function succeeds(work: Promise<unknown>): Promise<boolean> {
  return work.then(
    () => true,
    () => false,
  );
}
