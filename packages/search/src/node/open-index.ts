import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import type { Host } from "../indexing/host.js";
import type {
  Index as CommonIndex,
  IndexSearchOptions as CommonOptions,
  IndexSearchResult,
  OpenIndexOptions,
} from "../indexing/interface.js";
import { LoadedIndex } from "../indexing/loaded-index.js";
import { type IndexSource, loadIndexFile } from "../text-index.js";
import { withIndexFile } from "./index-on-disk.js";
import { type ThreadOptions, withThreads } from "./threads.js";

export interface IndexSearchOptions extends Omit<CommonOptions, "scorer">, ThreadOptions {}

/** An index that is searched on threads. */
export interface Index extends Omit<CommonIndex, "search"> {
  /** As in `@clsts/search`, with the same results for any number of threads. */
  search(queries: readonly string[], options: IndexSearchOptions): Promise<IndexSearchResult>;
}

/** Each thread has its room in the arena, which cannot pass 4 GiB. */
const MAXIMUM_THREADS = 16;

/**
 * Opens an index from its bytes, a `URL`, or a string, which is a path.
 *
 * @throws `CLSTS_INVALID_INDEX`, or `CLSTS_UNSUPPORTED_VERSION` for a later format.
 * @throws `CLSTS_UNREADABLE_FILE`.
 */
export async function openIndex(
  source: IndexSource,
  { signal }: OpenIndexOptions = {},
): Promise<Index> {
  const room = Math.min(availableParallelism(), MAXIMUM_THREADS);
  const path =
    source instanceof URL && source.protocol === "file:" ? fileURLToPath(source) : source;
  const loaded =
    typeof path === "string"
      ? await withIndexFile(path, "read", (file) => LoadedIndex.from(file, room, signal))
      : await LoadedIndex.from(await loadIndexFile(path, signal), room, signal);
  return searchOnThreads(loaded, room);
}

/** Apart from `openIndex`, whose closures would keep the source's bytes alive. */
function searchOnThreads(loaded: LoadedIndex, room: number): Index {
  return {
    ...loaded.facts,
    search(queries, options) {
      const threads = Math.min(options.threads ?? room, room);
      const host: Host = (texts, work) => withThreads(texts, { ...options, threads }, work);
      return loaded.search(queries, options, host);
    },
  };
}
