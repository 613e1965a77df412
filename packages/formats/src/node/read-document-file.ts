import type { DecodeOptions } from "../decoding/decode-text.js";
import type { PageReader } from "../documents/pdf/line.js";
import { readDocumentWith, type TextDocument } from "../documents/read-document.js";
import { openSource } from "./open-source.js";

/**
 * As `readDocument`, for a file or for standard input as `-`. A PDF is read on a thread that is
 * stopped if it takes too much time or memory. `name` is what messages call the file.
 */
export async function readDocumentFile(
  path: string,
  options: DecodeOptions = {},
): Promise<TextDocument & { name: string }> {
  const source = openSource(path);
  return { name: source.name, ...(await readDocumentWith(readPages, source, options)) };
}

async function* readPages(name: string, bytes: Uint8Array): ReturnType<PageReader> {
  yield* await (await import("./pdf-thread.js")).pagesOnThread(name, bytes);
}
