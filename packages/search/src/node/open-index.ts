import { fileURLToPath } from "node:url";
import { type Header, type IndexFile, readCollection, readHeader } from "../format/index-file.js";
import { Index, type IndexFacts, type Site } from "../indexing/text-index.js";
import { checkOptions } from "../limits.js";
import { type IndexSource, type OpenIndexOptions, openIndexAt } from "../open-index.js";
import { withIndexFile } from "./index-on-disk.js";
import { onThreads, type ThreadOptions } from "./threads.js";

/** An index that is searched on threads, with the same results for any number. */
export type ThreadedIndex<Metadata = unknown> = Index<Metadata, ThreadOptions>;

export interface IndexDescription extends IndexFacts {
  /** That of the file's format. */
  readonly version: number;
  readonly segments: number;
  readonly bytes: number;
}

export const ON_THREADS: Site<ThreadOptions> = { hosting: onThreads, options: ["threads"] };

/** How often a reader starts again because an edit moved the index under it. */
const ATTEMPTS = 5;

/**
 * Opens an index from its bytes, a `URL`, or a string, which is a path.
 *
 * @throws `CLSTS_INVALID_INDEX`, `CLSTS_UNSUPPORTED_VERSION` for a later format, or `CLSTS_UNREADABLE_FILE`.
 */
export async function openIndex<Metadata = unknown>(
  source: IndexSource,
  options: OpenIndexOptions = {},
): Promise<ThreadedIndex<Metadata>> {
  checkOptions(options, ["signal"]);
  const path =
    source instanceof URL && source.protocol === "file:" ? fileURLToPath(source) : source;
  if (typeof path !== "string") return openIndexAt(ON_THREADS, path, options);
  return new Index(ON_THREADS, (await readIndex(path, options.signal)).collection);
}

/**
 * What the index at `path` holds. It is checked whole.
 *
 * @throws What `openIndex` does.
 */
export async function describeIndex(
  path: string,
  { signal }: OpenIndexOptions = {},
): Promise<IndexDescription> {
  const { collection, segments, header } = await readIndex(path, signal);
  const facts = new Index(ON_THREADS, collection).describe();
  return { ...facts, version: header.version, segments, bytes: header.end };
}

/** Readers take no lock. An edit changes the header before it touches the bytes that the header named. */
export function readIndex(path: string, signal?: AbortSignal) {
  return withIndexFile(path, "read", async (file) => {
    for (let attempt = 1; ; attempt++) {
      const header = await readHeader(file);
      try {
        const content = await readCollection(file, header, signal);
        if (attempt === ATTEMPTS || (await isCurrent(file, header))) return { ...content, header };
      } catch (error) {
        if (attempt === ATTEMPTS || (await isCurrent(file, header))) throw error;
      }
    }
  });
}

export async function isCurrent(file: IndexFile, { checksum }: Header): Promise<boolean> {
  return (await readHeader(file)).checksum === checksum;
}
