import { ftruncateSync } from "node:fs";
import type { OutputOptions } from "@clsts/formats/node";
import { onEarlyEnd, writeAt, writeFailure, writeWithHeader } from "@clsts/formats/node/internal";
import { type BuildIndexOptions, buildSegments } from "../indexing/build-segments.js";
import type { IndexEntries } from "../indexing/entries.js";
import type { Host } from "../indexing/host.js";
import { HEADER_BYTES, writeHeader } from "../indexing/index-file.js";
import { Survey, surveyFile } from "../indexing/survey.js";
import { withAppendLock } from "./append-lock.js";
import { assertStillAt, withIndexFile } from "./index-on-disk.js";
import { type ThreadOptions, withThreads } from "./threads.js";

export interface AppendToIndexOptions extends BuildIndexOptions, Pick<ThreadOptions, "threads"> {}

export interface WriteIndexOptions extends AppendToIndexOptions, Pick<OutputOptions, "inputs"> {}

/**
 * Builds an index of `entries` at `path`, which is replaced whole or not at all. No entries make
 * an index that finds nothing.
 *
 * @throws What `buildIndex` does, and `CLSTS_UNWRITABLE_FILE`.
 */
export function writeIndex(
  path: string,
  entries: IndexEntries,
  options: WriteIndexOptions,
): Promise<void> {
  const index = { survey: new Survey(), name: path };
  let end = HEADER_BYTES;
  async function* chunks(): AsyncGenerator<Uint8Array> {
    yield new Uint8Array(HEADER_BYTES);
    for await (const segment of buildSegments(entries, index, options, hostFor(options))) {
      end += segment.length;
      yield segment;
    }
  }
  return writeWithHeader(path, chunks(), {
    inputs: options.inputs,
    header: () => writeHeader(end),
  });
}

/**
 * Adds all of `entries` to the index at `path`, or none. Their lines count on from its highest.
 *
 * @throws `CLSTS_INDEX_BUSY` if something else adds to it or replaces it, and `CLSTS_PACK_MISMATCH`.
 */
export function appendToIndex(
  path: string,
  entries: IndexEntries,
  options: AppendToIndexOptions,
): Promise<void> {
  const fail = (error: unknown): never => {
    throw writeFailure(path, error);
  };
  return withAppendLock(path, () =>
    withIndexFile(path, "write", async (file, handle) => {
      const { survey, end: committed } = await surveyFile(file, options.signal);
      const segments = buildSegments(entries, { survey, name: path }, options, hostFor(options));
      let end = committed;
      await handle.truncate(committed);
      const release = onEarlyEnd(() => ftruncateSync(handle.fd, committed));
      try {
        for await (const segment of segments) {
          await writeAt(handle, end, segment).catch(fail);
          end += segment.length;
        }
        await handle.sync().catch(fail);
        await assertStillAt(path, handle);
      } catch (error) {
        // This only gives the space back. Readers ignore what the header does not cover.
        await handle.truncate(committed).catch(() => {});
        throw error;
      } finally {
        release();
      }
      // The header lies within one sector, which a disk writes whole or not at all.
      await writeAt(handle, 0, writeHeader(end));
      await handle.sync();
    }),
  );
}

function hostFor({ threads }: AppendToIndexOptions): Host {
  return (texts, work) => withThreads(texts, { threads }, work);
}
