import * as vectors from "@clsts/vectors";
import { assertOptions } from "./arguments.js";

/**
 * Opens a pack from its bytes or its URL. A page may give a relative URL, and Node a `file:` URL.
 *
 * @throws An error with a `CLSTS_` code if the source cannot be read or is not a whole pack.
 */
export async function loadPack(
  source: Uint8Array | ArrayBuffer | URL | string,
  options: { signal?: AbortSignal } = {},
): Promise<vectors.Pack> {
  assertOptions(options, { signal: true });
  return vectors.loadPack(source, options);
}
