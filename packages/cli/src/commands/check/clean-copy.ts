import { codeOf } from "@clsts/errors";
import { writeOutput } from "@clsts/formats/node";
import type { CleanCopy } from "@clsts/project/internal";
import { gzipIfNamed } from "../../output/gzip.js";

type Chunk = string | Uint8Array;

const CHUNK_LENGTH = 65_536;

/** The file of `--keep`, written beside the findings. It appears whole or not at all. */
export function openCleanCopy(path: string): CleanCopy {
  const { readable, writable } = new TransformStream<Chunk, Chunk>();
  const writer = writable.getWriter();
  const written = writeOutput(path, gzipIfNamed(path, readable)).catch((error: unknown) => {
    // The copy's reader has all it wants, but the check goes on.
    if (codeOf(error) !== "EPIPE") throw error;
  });
  // A path that is refused leaves the stream unread, and a write would wait for ever.
  const settled = written.catch(() => (readable.locked ? undefined : readable.cancel()));
  // When a write fails, `written` has the reason.
  const send = (chunk: Chunk) => writer.write(chunk).catch(() => written);

  return {
    async write(content) {
      let text = "";
      for (const chunk of content) {
        if (typeof chunk === "string") text += chunk;
        if (typeof chunk === "string" && text.length < CHUNK_LENGTH) continue;
        if (text) await send(text);
        text = "";
        if (typeof chunk !== "string") await send(chunk);
      }
      if (text) await send(text);
    },
    async finish() {
      await Promise.all([written, writer.close().catch(() => written)]);
    },
    async abandon() {
      await Promise.allSettled([writer.abort(new Error("The check did not finish.")), settled]);
    },
  };
}
