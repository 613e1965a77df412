import { packUrl as de } from "@clsts/lang-de";
import { packUrl as en } from "@clsts/lang-en";
import { packUrl as es } from "@clsts/lang-es";
import { packUrl as fi } from "@clsts/lang-fi";
import { packUrl as fr } from "@clsts/lang-fr";
import { packUrl as hr } from "@clsts/lang-hr";
import { packUrl as it } from "@clsts/lang-it";
import { packUrl as nl } from "@clsts/lang-nl";
import { packUrl as pl } from "@clsts/lang-pl";
import { packUrl as pt } from "@clsts/lang-pt";
import { packUrl as ro } from "@clsts/lang-ro";
import { packUrl as ru } from "@clsts/lang-ru";
import { type Pack, parsePack } from "@clsts/vectors";
import type { Language } from "../choices.js";

const PACK_URLS: Record<Language, URL> = { de, en, es, fi, fr, hr, it, nl, pl, pt, ro, ru };

/** No shipped pack is larger, and most are close to it. */
const MAXIMUM_PACK_BYTES = 5_000_000;

/** Fetches a shipped pack. `loadPack` would do, but it reports no progress. */
export async function downloadPack(
  language: Language,
  onProgress: (done: number, total: number) => void,
): Promise<Pack> {
  onProgress(0, MAXIMUM_PACK_BYTES);
  const { ok, status, headers, body } = await fetch(PACK_URLS[language]);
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
