import { shippedPackUrl } from "@clsts/languages";
import { type Pack, parsePack } from "@clsts/vectors";
import type { Language } from "../choices.js";

/** No shipped pack is larger. */
const MAXIMUM_PACK_BYTES = 5_000_000;

/** Fetches a shipped pack. `loadPack` would do, but it reports no progress. */
export async function downloadPack(
  language: Language,
  onProgress: (done: number, total: number) => void,
): Promise<Pack> {
  onProgress(0, MAXIMUM_PACK_BYTES);
  const { ok, status, headers, body } = await fetch(await shippedPackUrl(language));
  if (!ok || !body) throw new Error(`The server answered ${status}`);

  // The length of a compressed response is not that of the bytes read from it.
  const length = headers.has("content-encoding") ? 0 : Number(headers.get("content-length"));
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const reader = body.getReader();
  let done = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    done += next.value.length;
    onProgress(done, Math.max(done, length || MAXIMUM_PACK_BYTES));
  }
  return parsePack(await new Blob(chunks).arrayBuffer());
}
