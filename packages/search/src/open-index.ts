// The ways to an index that searches on the calling thread.
import { loadBytes } from "@clsts/vectors/internal";
import { fileInMemory, type IndexFile, readCollection, readHeader } from "./format/index-file.js";
import { onCallingThread, type ScorerOption } from "./host.js";
import type { IndexEntries } from "./indexing/entries.js";
import { Index, type PutOptions, type Site } from "./indexing/text-index.js";
import { checkOptions } from "./limits.js";

/** An index's bytes, or where they are. */
export type IndexSource = Uint8Array | ArrayBuffer | URL | string;

export interface OpenIndexOptions {
  signal?: AbortSignal;
}

const HERE: Site<ScorerOption> = { hosting: onCallingThread, options: [] };

/**
 * An index of `entries`, of which there may be none.
 *
 * @example
 * const index = await createIndex(lines, { encoder: english });
 * const { matches } = await index.search(["Der Hund schläft."], { from: german });
 *
 * @throws `CLSTS_INVALID_TEXT` for a bad entry.
 */
export async function createIndex<Metadata>(
  entries: IndexEntries<Metadata>,
  options: PutOptions,
): Promise<Index<Metadata>> {
  const index = new Index<Metadata>(HERE);
  await index.put(entries, options);
  return index;
}

/**
 * Opens an index from its bytes or its URL.
 *
 * @throws `CLSTS_INVALID_INDEX`, or `CLSTS_UNSUPPORTED_VERSION` for a later format.
 */
export function openIndex<Metadata = unknown>(
  source: IndexSource,
  options: OpenIndexOptions = {},
): Promise<Index<Metadata>> {
  return openIndexAt(HERE, source, options);
}

/** The saved bytes of an index of `entries`. */
export async function buildIndex(entries: IndexEntries, options: PutOptions): Promise<Uint8Array> {
  return (await createIndex(entries, options)).save();
}

/** A copy of a saved index that also has `entries`, and has lost none of its own. */
export async function extendIndex(
  saved: Uint8Array,
  entries: IndexEntries,
  options: PutOptions,
): Promise<Uint8Array> {
  const index = await openIndex(saved, { signal: options.signal });
  await index.put(entries, { replace: false, ...options });
  return index.save();
}

export async function openIndexAt<Metadata, Where>(
  site: Site<Where>,
  source: IndexSource,
  options: OpenIndexOptions,
): Promise<Index<Metadata, Where>> {
  checkOptions(options, ["signal"]);
  const file = await loadIndexFile(source, options.signal);
  const { collection } = await readCollection(file, await readHeader(file), options.signal);
  return new Index(site, collection);
}

async function loadIndexFile(source: IndexSource, signal?: AbortSignal): Promise<IndexFile> {
  if (typeof source !== "string" && !(source instanceof URL)) {
    return fileInMemory(ArrayBuffer.isView(source) ? source : new Uint8Array(source));
  }
  const forPaths = 'Give a file: URL or the bytes, or use openIndex from "@clsts/search/node"';
  const { bytes, name } = await loadBytes(source, { signal, forPaths });
  return fileInMemory(bytes, name);
}
