import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import type { Host } from "../indexing/host.js";
import { INDEX_FORMAT } from "../indexing/index-file.js";
import type { IndexSearchOptions as CommonOptions, Index } from "../indexing/interface.js";
import { LoadedIndex, type LoadOptions } from "../indexing/loaded-index.js";
import { surveyFile } from "../indexing/survey.js";
import { type IndexSource, loadIndexFile } from "../text-index.js";
import { withIndexFile } from "./index-on-disk.js";
import { type ThreadOptions, withThreads } from "./threads.js";

export interface IndexSearchOptions extends Omit<CommonOptions, "scorer">, ThreadOptions {}

/** Each thread has its room in the arena, which cannot pass 4 GiB. */
const MOST_THREADS = 16;

/** Opens an index from its bytes, a `URL`, or a string, which is a path. */
export async function openIndex(
  source: IndexSource,
  options: LoadOptions = {},
): Promise<Index<IndexSearchOptions>> {
  const room = Math.min(availableParallelism(), MOST_THREADS);
  const path =
    source instanceof URL && source.protocol === "file:" ? fileURLToPath(source) : source;
  const loaded =
    typeof path === "string"
      ? await withIndexFile(path, "read", (file) => LoadedIndex.from(file, room, options))
      : await LoadedIndex.from(await loadIndexFile(path, options), room, options);
  return searchOnThreads(loaded, room);
}

/** Apart from `openIndex`, whose closures would keep the source's bytes alive. */
function searchOnThreads(loaded: LoadedIndex, room: number): Index<IndexSearchOptions> {
  return {
    ...loaded.facts,
    search(queries, options) {
      const threads = Math.min(options.threads ?? room, room);
      const host: Host = (texts, work) => withThreads(texts, { ...options, threads }, work);
      return loaded.search(queries, options, host);
    },
  };
}

/** What the index at `path` holds. It is checked whole, but not kept in memory. */
export function describeIndex(path: string, { signal }: { signal?: AbortSignal } = {}) {
  return withIndexFile(path, "read", async (file) => {
    const { survey, end } = await surveyFile(file, signal);
    const { pack, texts, ids, lastLine, segments } = survey;
    return { ...pack, version: INDEX_FORMAT.version, texts, ids, lastLine, segments, bytes: end };
  });
}
