import { failToRead, inputError } from "./errors.js";
import { type Pack, parsePack } from "./pack.js";

/**
 * Opens a pack from its bytes or its URL, in a browser or in Node. A page may give a relative URL,
 * and Node a `file:` URL.
 */
export async function loadPack(
  source: Uint8Array | ArrayBuffer | URL | string,
  { signal }: { signal?: AbortSignal } = {},
): Promise<Pack> {
  if (typeof source !== "string" && !(source instanceof URL)) return parsePack(source);
  const url = resolve(source);
  const name = url.protocol === "data:" ? "the data: URL" : url.href;
  const read = url.protocol === "file:" ? readLocalFile : download;
  return parsePack(await read(url, name, signal), name);
}

function unreadable(name: string, problem: string, cause?: unknown): Error {
  return inputError("CLSTS_UNREADABLE_FILE", `Cannot load ${name}: ${problem}.`, cause);
}

const USE_READ_PACK = 'Open a path with readPack from "@clsts/vectors/node"';

function resolve(source: URL | string): URL {
  try {
    return new URL(source, globalThis.document?.baseURI ?? globalThis.location?.href);
  } catch {
    throw unreadable(String(source), `it is not a URL. ${USE_READ_PACK}`);
  }
}

async function readLocalFile(url: URL, name: string, signal?: AbortSignal): Promise<Uint8Array> {
  // Not an import, which bundlers would try to resolve for the browser.
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (!files) throw unreadable(name, `file: URLs need Node 20.16 or later. ${USE_READ_PACK}`);
  return files.readFile(url, { signal }).catch((error) => failToRead(name, error));
}

async function download(url: URL, name: string, signal?: AbortSignal): Promise<ArrayBuffer> {
  function fail(error: unknown): never {
    signal?.throwIfAborted();
    throw unreadable(name, "the request failed. Check the address and the connection", error);
  }
  const response = await fetch(url, { signal }).catch(fail);
  if (response.ok) return response.arrayBuffer().catch(fail);
  await response.body?.cancel();
  throw unreadable(name, `the server answered ${response.status}. Check the address`);
}
