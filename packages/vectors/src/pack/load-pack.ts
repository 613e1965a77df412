import { loadBytes } from "../load-bytes.js";
import { type Pack, parsePack } from "./pack.js";

export interface LoadPackOptions {
  signal?: AbortSignal;
}

/**
 * Opens a pack from its bytes or its URL, in a browser or in Node. A page may give a relative URL,
 * and Node a `file:` URL. Throws as `parsePack` does, and `CLSTS_UNREADABLE_FILE`.
 */
export async function loadPack(
  source: Uint8Array | ArrayBuffer | URL | string,
  { signal }: LoadPackOptions = {},
): Promise<Pack> {
  if (typeof source !== "string" && !(source instanceof URL)) return parsePack(source);
  const forPaths = 'Open a path with readPack from "@clsts/vectors/node"';
  const { bytes, name } = await loadBytes(source, { signal, forPaths, isSmall: true });
  return parsePack(bytes, name);
}
