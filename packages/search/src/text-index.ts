// An index as bytes in memory, on the calling thread.
import { concatenate } from "@clsts/formats/internal";
import { loadBytes } from "@clsts/vectors/internal";
import { type BuildIndexOptions, buildSegments } from "./indexing/build-segments.js";
import type { IndexEntries } from "./indexing/entries.js";
import { onCallingThread } from "./indexing/host.js";
import { fileInMemory, HEADER_BYTES, type IndexFile, writeHeader } from "./indexing/index-file.js";
import type { Index, OpenIndexOptions } from "./indexing/interface.js";
import { LoadedIndex } from "./indexing/loaded-index.js";
import { Survey, surveyFile } from "./indexing/survey.js";

/** An index's bytes, or where they are. */
export type IndexSource = Uint8Array | ArrayBuffer | URL | string;

/**
 * The bytes of an index of `entries`, to save or to open. No entries make an index that finds nothing.
 *
 * @throws `CLSTS_TEXT_TOO_LONG`, with the text's `line`.
 * @throws `CLSTS_INVALID_TEXT` for a bad entry, and `CLSTS_INVALID_OPTION` for an encoder with no pack.
 */
export function buildIndex(entries: IndexEntries, options: BuildIndexOptions): Promise<Uint8Array> {
  return extend(new Uint8Array(HEADER_BYTES), new Survey(), entries, options);
}

/**
 * A copy of `index` that also has `entries`, if any. Their lines count on from its highest.
 *
 * @throws What `buildIndex` and `openIndex` do, and `CLSTS_PACK_MISMATCH`.
 */
export async function extendIndex(
  index: Uint8Array,
  entries: IndexEntries,
  options: BuildIndexOptions,
): Promise<Uint8Array> {
  const { survey, end } = await surveyFile(fileInMemory(index), options.signal);
  return extend(index.subarray(0, end), survey, entries, options);
}

/**
 * Opens an index from its bytes or its URL.
 *
 * @example
 * const index = await openIndex(await buildIndex(lines, { encoder: english }));
 * const { matches } = await index.search(["Der Hund schläft."], { from: german });
 *
 * @throws `CLSTS_INVALID_INDEX`, or `CLSTS_UNSUPPORTED_VERSION` for a later format.
 */
export async function openIndex(
  source: IndexSource,
  { signal }: OpenIndexOptions = {},
): Promise<Index> {
  const loaded = await LoadedIndex.from(await loadIndexFile(source, signal), 1, signal);
  return {
    ...loaded.facts,
    search: (queries, settings) =>
      loaded.search(queries, settings, onCallingThread(settings.scorer)),
  };
}

export async function loadIndexFile(source: IndexSource, signal?: AbortSignal): Promise<IndexFile> {
  if (typeof source !== "string" && !(source instanceof URL)) {
    return fileInMemory(ArrayBuffer.isView(source) ? source : new Uint8Array(source));
  }
  const forPaths = 'Give a file: URL or the bytes, or use openIndex from "@clsts/search/node"';
  const { bytes, name } = await loadBytes(source, { signal, forPaths });
  return fileInMemory(bytes, name);
}

async function extend(
  start: Uint8Array,
  survey: Survey,
  entries: IndexEntries,
  options: BuildIndexOptions,
): Promise<Uint8Array> {
  const parts = [start];
  const segments = buildSegments(
    entries,
    { survey, name: "The index" },
    options,
    onCallingThread(),
  );
  for await (const segment of segments) parts.push(segment);
  const bytes = concatenate(parts);
  bytes.set(writeHeader(bytes.length));
  return bytes;
}
