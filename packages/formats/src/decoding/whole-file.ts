import { inputError } from "@clsts/errors";
import type { Source } from "../source.js";
import { decompress } from "./decompress.js";

/** For a file that is held whole. This also bounds what gzip or a DOCX part may inflate to. */
export const MAXIMUM_WHOLE_BYTES = 200_000_000;

/** All of a source's bytes, inflated, in the chunks that they came in. */
export async function wholeChunks(source: Source): Promise<Uint8Array[]> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of decompress(source)) {
    size += chunk.length;
    if (size > MAXIMUM_WHOLE_BYTES) throw tooLarge(source.name);
    chunks.push(chunk);
  }
  return chunks;
}

export function tooLarge(name: string): Error {
  const message = `${name} unpacks to more than ${MAXIMUM_WHOLE_BYTES / 1e6} MB, the limit for a file that is held whole. Split it into several files.`;
  return inputError("CLSTS_FILE_TOO_LARGE", message);
}
