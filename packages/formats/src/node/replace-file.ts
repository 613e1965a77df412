// A file with a name needs a signal listener to remove it, and a listener makes Ctrl-C wait while
// the thread is busy. So the content grows in a draft without a name, which the system removes
// however the process ends. Node cannot give such a file a name, so the content is moved at the end.
import { type BigIntStats, createReadStream, rmSync, unlinkSync } from "node:fs";
import { type FileHandle, open, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { onExit } from "signal-exit";
import type { Destination } from "./destination.js";
import { kindOf, refuseOtherKind } from "./other-kind.js";
import { writeAt } from "./write-at.js";
import { writeFailure } from "./write-failure.js";

/** A file's content in pieces. Text is written as UTF-8. */
export type Chunks = AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>;

const BLOCK_BYTES = 4 * 2 ** 20;

/** Puts the chunks at the destination, whole or not at all, with `header` over their start. */
export async function replaceFile(
  destination: Destination,
  chunks: Chunks,
  header?: () => Uint8Array,
): Promise<void> {
  const fail = (error: unknown): never => {
    throw writeFailure(destination.name, error);
  };
  const draft = await openDraft(destination).catch(fail);
  try {
    for await (const chunk of chunks) await draft.appendFile(chunk).catch(fail);
    if (header) await writeAt(draft, 0, header()).catch(fail);
    const { buffer, bytesRead } = await draft.read({ position: 0 });
    const start = { name: destination.name, bytes: [buffer.subarray(0, bytesRead)] };
    await refuseOtherKind(destination, await kindOf(start));
    await publish(draft, destination).catch(fail);
  } finally {
    await draft.close();
  }
}

/** Not hidden, so that one left by SIGKILL or a power cut is seen for what it is. */
function temporaryPath({ target }: Destination): string {
  return join(dirname(target), `clsts-unfinished-${crypto.randomUUID()}.tmp`);
}

async function openDraft(destination: Destination): Promise<FileHandle> {
  const path = temporaryPath(destination);
  const draft = await open(path, "wx+", 0o600);
  unlinkSync(path);
  return draft;
}

async function publish(draft: FileHandle, destination: Destination): Promise<void> {
  const { target, existing } = destination;
  const mode = existing && Number(existing.mode);
  const path = temporaryPath(destination);
  const release = onExit(() => rmSync(path, { force: true }));
  try {
    const file = await open(path, "wx", mode);
    let hasOwner = true;
    try {
      await moveContent(draft, file);
      if (existing) hasOwner = await takeOwner(file, existing);
      // The umask has narrowed the mode. Some file systems have no modes to set.
      if (mode !== undefined) await file.chmod(mode).catch(() => {});
      await file.sync();
    } finally {
      await file.close();
    }
    if (hasOwner) return await rename(path, target);
  } catch (error) {
    await rm(path, { force: true });
    throw error;
  } finally {
    release();
  }
  // Another user's file stays theirs only if it is written over. The copy goes once that is done.
  await writeFile(target, createReadStream(path), { flush: true });
  await rm(path);
}

/** Gives `file` the old one's user and group. False if that is not allowed. */
async function takeOwner(file: FileHandle, { uid, gid }: BigIntStats): Promise<boolean> {
  const own = await file.stat({ bigint: true });
  if (own.uid === uid && own.gid === gid) return true;
  return file.chown(Number(uid), Number(gid)).then(
    () => true,
    () => false,
  );
}

/** From the end backwards, so that the draft gives up its room as the file takes it. */
async function moveContent(draft: FileHandle, file: FileHandle): Promise<void> {
  let { size: end } = await draft.stat();
  const block = new Uint8Array(Math.min(end, BLOCK_BYTES));
  while (end > 0) {
    const start = end - (end % BLOCK_BYTES || BLOCK_BYTES);
    for (let done = 0; start + done < end; ) {
      done += (await draft.read(block, done, end - start - done, start + done)).bytesRead;
    }
    await draft.truncate(start);
    await writeAt(file, start, block.subarray(0, end - start));
    end = start;
  }
}
