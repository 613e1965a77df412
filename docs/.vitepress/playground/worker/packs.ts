import { shippedLanguages, shippedPackUrl } from "@clsts/languages";
import { loadPack, type Pack, type Packs } from "clsts";
import { nameOf } from "../languages.js";
import type { Reply } from "../protocol.js";

/** No shipped pack is larger. */
const MAXIMUM_PACK_BYTES = 5_000_000;

export class DownloadError extends Error {}

/** The shipped packs. The library would fetch them itself, but would report no progress. */
export function packsReportingTo(report: (reply: Reply) => void): Packs {
  async function load(language: string): Promise<Pack> {
    try {
      const onProgress = (share: number) => report({ kind: "download", language, share });
      return await loadPack(await download(await shippedPackUrl(language), onProgress));
    } catch (cause) {
      const problem = `The ${nameOf(language)} pack could not be downloaded.`;
      throw new DownloadError(`${problem} Check your connection.`, { cause });
    } finally {
      report({ kind: "download-ended", language });
    }
  }
  return Object.fromEntries(shippedLanguages.map((tag) => [tag, () => load(tag)]));
}

async function download(url: URL, onProgress: (share: number) => void): Promise<ArrayBuffer> {
  onProgress(0);
  const { ok, status, headers, body } = await fetch(url);
  if (!ok || !body) throw new Error(`The server answered ${status}`);

  // The length of a compressed response is not that of the bytes read from it.
  const length = headers.has("content-encoding") ? 0 : Number(headers.get("content-length"));
  let done = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      done += chunk.length;
      onProgress(Math.min(1, done / (length || MAXIMUM_PACK_BYTES)));
      controller.enqueue(chunk);
    },
  });
  return new Response(body.pipeThrough(counter)).arrayBuffer();
}
