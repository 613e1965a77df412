import { readSync } from "node:fs";
import { type Header, type IndexFile, openCollection, readHeader } from "../format/index-file.js";
import type { Collection } from "../indexing/collection.js";
import type { IndexSearchOptions, IndexSearchResult } from "../indexing/search-collection.js";
import { Index } from "../indexing/text-index.js";
import { MAXIMUM_READ, withIndexFile } from "./index-on-disk.js";
import { isCurrent, ON_THREADS, readIndex } from "./open-index.js";
import type { ThreadOptions } from "./threads.js";

/** More queries touch so much of an index that it is sooner read whole. */
const FEW_QUERIES = 64;

/**
 * Searches the index at `path` once, with the results of `openIndex` and its `search`. For a few
 * queries it reads and checks only what they touch, so its time and memory hardly grow with the index.
 *
 * @example
 * const { matches } = await searchIndex("english.index", ["Der Hund schläft."], { from: german });
 *
 * @throws What those two do.
 */
export function searchIndex<Metadata = unknown>(
  path: string,
  queries: readonly string[],
  options: IndexSearchOptions<Metadata> & ThreadOptions,
): Promise<IndexSearchResult<Metadata>> {
  return withCollection(path, { ...options, queries }, (collection) =>
    new Index<Metadata, ThreadOptions>(ON_THREADS, collection).search(queries, options),
  );
}

/** Lends `search` the index at `path` for just this search. It runs again if an edit moves the index under it. */
export async function withCollection<Result>(
  path: string,
  plan: Pick<IndexSearchOptions<never>, "exact" | "filter" | "signal"> & {
    queries: readonly string[];
  },
  search: (collection: Collection) => Promise<Result>,
): Promise<Result> {
  async function searchOnDemand(file: IndexFile, header: Header, descriptor: number) {
    try {
      const collection = await openCollection(file, header, readerOf(descriptor));
      return collection && { result: await search(collection) };
    } catch (error) {
      if (await isCurrent(file, header)) throw error;
      return undefined;
    }
  }

  const { queries, exact, filter, signal } = plan;
  const done =
    !exact &&
    !filter &&
    queries?.length <= FEW_QUERIES &&
    (await withIndexFile(path, "read", async (file, { fd }) =>
      searchOnDemand(file, await readHeader(file), fd),
    ));
  return done ? done.result : search((await readIndex(path, signal)).collection);
}

/** The reads block, since a search makes thousands of small ones from inside its loops. */
function readerOf(descriptor: number): (out: Uint8Array, offset: number) => void {
  return (out, offset) => {
    for (let done = 0, count = 1; done < out.length && count > 0; done += count) {
      count = readSync(
        descriptor,
        out,
        done,
        Math.min(out.length - done, MAXIMUM_READ),
        offset + done,
      );
    }
  };
}
