import { stat } from "node:fs/promises";
import type { Source } from "@clsts/formats";
import { openSource } from "@clsts/formats/node";
import type { Control } from "@clsts/kernels";

/** A file, or standard input for `-`, that reports the bytes read from it. */
export async function openWithProgress(path: string, { onProgress }: Control): Promise<Source> {
  const { name, bytes } = openSource(path);
  // Reading gives the error for a bad path.
  const total = (await stat(path).catch(() => undefined))?.size ?? 0;
  async function* counted() {
    let done = 0;
    for await (const chunk of bytes) {
      done += chunk.length;
      onProgress?.(done, total);
      yield chunk;
    }
  }
  return { name, bytes: counted() };
}
