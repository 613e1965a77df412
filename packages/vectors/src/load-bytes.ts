import { inputError } from "@clsts/errors";
import { failToRead } from "./errors.js";

interface LoadBytesOptions {
  signal?: AbortSignal;
  /** What an error tells someone who gave a path, without its full stop. */
  forPaths: string;
  /** Blocks on a local file, as a few megabytes take less time than starting the thread pool. */
  isSmall?: boolean;
}

/** The file at a URL, and what to call it. A page may give a relative URL, and Node a `file:` URL. */
export async function loadBytes(
  source: URL | string,
  options: LoadBytesOptions,
): Promise<{ bytes: Uint8Array; name: string }> {
  const url = resolve(source, options);
  const name = url.protocol === "data:" ? "the data: URL" : url.href;
  const read = url.protocol === "file:" ? readLocalFile : download;
  return { bytes: await read(url, name, options), name };
}

function unreadable(name: string, problem: string, cause?: unknown): Error {
  return inputError("CLSTS_UNREADABLE_FILE", `Cannot load ${name}: ${problem}.`, cause);
}

function resolve(source: URL | string, { forPaths }: LoadBytesOptions): URL {
  try {
    return new URL(source, globalThis.document?.baseURI ?? globalThis.location?.href);
  } catch {
    throw unreadable(String(source), `it is not a URL. ${forPaths}`);
  }
}

async function readLocalFile(
  url: URL,
  name: string,
  { signal, forPaths, isSmall }: LoadBytesOptions,
): Promise<Uint8Array> {
  // Not an import, which bundlers would try to resolve for the browser.
  const files = globalThis.process?.getBuiltinModule?.("node:fs");
  if (!files) throw unreadable(name, `file: URLs need Node 20.16 or later. ${forPaths}`);
  signal?.throwIfAborted();
  try {
    return isSmall ? files.readFileSync(url) : await files.promises.readFile(url, { signal });
  } catch (error) {
    return failToRead(name, error);
  }
}

async function download(url: URL, name: string, { signal }: LoadBytesOptions): Promise<Uint8Array> {
  function fail(error: unknown): never {
    signal?.throwIfAborted();
    throw unreadable(name, "the request failed. Check the address and the connection", error);
  }
  const response = await fetch(url, { signal }).catch(fail);
  if (response.ok) return new Uint8Array(await response.arrayBuffer().catch(fail));
  await response.body?.cancel();
  throw unreadable(name, `the server answered ${response.status}. Check the address`);
}
