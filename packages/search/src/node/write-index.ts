import { ftruncateSync } from "node:fs";
import type { FileHandle } from "node:fs/promises";
import { inputError } from "@clsts/errors";
import type { OutputOptions } from "@clsts/formats/node";
import {
  findDestination,
  refuseInputs,
  refuseOtherKind,
  undoOnExit,
  writeAt,
  writeFailure,
  writeWithHeader,
} from "@clsts/formats/node/internal";
import { readerOf } from "@clsts/scorers/internal";
import { inBlocks, totalBytes } from "@clsts/vectors/internal";
import {
  HEADER_BYTES,
  type Header,
  type IndexFile,
  readCollection,
  readHeader,
  writeHeader,
} from "../format/index-file.js";
import { type Drafting, draftingWith } from "../indexing/draft.js";
import type { IndexEntries } from "../indexing/entries.js";
import { readEntries } from "../indexing/read-entries.js";
import {
  Index,
  type IndexFacts,
  PUT_OPTIONS,
  type PutOptions,
  type PutResult,
} from "../indexing/text-index.js";
import { checkOptions } from "../limits.js";
import type { OpenIndexOptions } from "../open-index.js";
import { isStillAt, withIndexFile } from "./index-on-disk.js";
import { busy, withLock } from "./lock.js";
import { isCurrent, ON_THREADS, readIndex, type ThreadedIndex } from "./open-index.js";

export interface WriteIndexOptions extends PutOptions, Pick<OutputOptions, "inputs"> {
  /** `false` refuses to replace an index that has other content. */
  overwrite?: boolean;
}

/**
 * Builds an index of `entries` at `path`, whole or not at all. It never replaces another kind of file.
 *
 * @throws What `createIndex` does, and `CLSTS_UNWRITABLE_FILE`.
 */
export async function writeIndex(
  path: string,
  entries: IndexEntries,
  options: WriteIndexOptions,
): Promise<PutResult> {
  checkOptions(options, [...PUT_OPTIONS, "inputs", "overwrite"]);
  return writeDrafted(path, entries, draftingWith(readerOf(options.encoder)), options);
}

/** `writeIndex`, with the entries encoded wherever `drafting` does it. */
export async function writeDrafted(
  path: string,
  entries: IndexEntries,
  drafting: Drafting,
  { inputs = [], overwrite = true, ...options }: Omit<WriteIndexOptions, "encoder">,
): Promise<PutResult> {
  const destination = await findDestination(path);
  const refuse = (problem: string) =>
    inputError("CLSTS_UNWRITABLE_FILE", `Cannot write ${path}: ${problem}`);
  refuseInputs(destination, inputs);
  if (destination.isStream) throw refuse("an index needs a regular file. Name one.");
  await refuseOtherKind(destination, "index");

  const reading = { ...options, isOnlySaved: true };
  const { collection, coverage } = await readEntries(entries, drafting, { languages: [] }, reading);
  const index = new Index(ON_THREADS, collection);
  await index.saveWith(async (pieces) => {
    const replace = () => writeWithHeader(path, inBlocks(pieces), { header: () => pieces[0] });
    if (!destination.existing?.size) await replace();
    else if (overwrite) await withLock(path, replace);
    else if (!(await withIndexFile(path, "read", (file) => hasContent(file, pieces)))) {
      throw refuse(
        "it is an index of other texts. Use --force to replace it, or --append to add to it.",
      );
    }
  });
  return { added: index.size, replaced: 0, coverage };
}

/** Adds all of `entries` to the index at `path`, or none, and keeps its own unless told to `replace`. */
export async function appendToIndex(
  path: string,
  entries: IndexEntries,
  options: PutOptions,
): Promise<PutResult> {
  checkOptions(options, PUT_OPTIONS);
  return addToIndex(path, entries, draftingWith(readerOf(options.encoder)), options);
}

/** `appendToIndex`, after `inspect` has seen the index and with `first` done in the same edit. Entries are read before the file is locked. */
export async function addToIndex(
  path: string,
  entries: IndexEntries,
  drafting: Drafting,
  options: Omit<PutOptions, "encoder"> & {
    inspect?(facts: IndexFacts): void;
    first?(index: ThreadedIndex): Promise<void>;
  },
): Promise<PutResult> {
  const { replace = false, signal, inspect, first } = options;
  const known = await readIndex(path, signal).then(({ collection }) => {
    inspect?.(new Index(ON_THREADS, collection).describe());
    return { languages: collection.languages, space: collection.space };
  });
  const addition = await readEntries(entries, drafting, known, options);
  async function edit(index: ThreadedIndex): Promise<PutResult> {
    await first?.(index);
    return index.join(async () => addition, { replace });
  }
  return editIndex(path, edit, { signal });
}

/**
 * Opens the index at `path`, lets `edit` change it, and saves it in place: whole or not at all, under
 * all of the file's names. Edits of one file take turns.
 *
 * @throws `CLSTS_INDEX_BUSY` if its turn does not come within a quarter of a minute.
 */
export function editIndex<Result>(
  path: string,
  edit: (index: ThreadedIndex) => Promise<Result>,
  { signal }: OpenIndexOptions = {},
): Promise<Result> {
  return withLock(path, (checkLock) =>
    withIndexFile(path, "write", async (file, handle) => {
      const header = await readHeader(file);
      const index = new Index(ON_THREADS, (await readCollection(file, header, signal)).collection);
      const result = await edit(index);
      await index.saveWith(async ([, ...segments]) => {
        signal?.throwIfAborted();
        checkLock();
        if (!(await isStillAt(path, handle)) || !(await isCurrent(file, header))) {
          throw busy(`${path} was replaced meanwhile, so nothing was changed. Try again.`);
        }
        await rewrite(handle, header, segments).catch((error: unknown) => {
          throw writeFailure(path, error);
        });
      });
      return result;
    }),
  );
}

/**
 * A new file under the old name would leave the file's other names behind. So the segments are
 * written past the old ones, and then moved to the front. At each moment the header names a whole index.
 */
async function rewrite(
  handle: FileHandle,
  old: Header,
  segments: readonly Uint8Array[],
): Promise<void> {
  async function write(start: number): Promise<void> {
    let offset = start;
    for (const block of inBlocks(segments)) {
      await writeAt(handle, offset, block);
      offset += block.length;
    }
    await handle.sync();
  }
  // The header lies within one sector, which a disk writes whole or not at all.
  async function commit(start: number): Promise<void> {
    await writeAt(handle, 0, writeHeader(segments, start));
    await handle.sync();
  }
  const end = HEADER_BYTES + totalBytes(segments);
  const spare = Math.max(old.end, end);
  const cutOff = () => ftruncateSync(handle.fd, old.end);
  await undoOnExit(() => write(spare), cutOff).catch(async (error: unknown) => {
    await handle.truncate(old.end).catch(() => {});
    throw error;
  });
  await commit(spare);
  // The edit has been made. If the move fails, the next one takes the room back.
  await write(HEADER_BYTES)
    .then(() => commit(HEADER_BYTES))
    .then(() => handle.truncate(end))
    .catch(() => {});
}

async function hasContent({ read }: IndexFile, pieces: readonly Uint8Array[]): Promise<boolean> {
  let offset = 0;
  for (const block of inBlocks(pieces)) {
    if (Buffer.compare(await read(offset, block.length), block) !== 0) return false;
    offset += block.length;
  }
  return true;
}
