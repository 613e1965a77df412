import { promises as files, writeFileSync } from "node:fs";
import type { Writable } from "node:stream";
import type { StoredKind } from "../stored-kind.js";
import { type Destination, findDestination, refuseInputs, STANDARD_OUTPUT } from "./destination.js";
import type { Chunks } from "./replace-file.js";
import { unwritable, writeFailure } from "./write-failure.js";

export interface OutputOptions {
  /** The paths being read, none of which may be written to. `-` is standard input. */
  inputs?: string[];
  /** What the chunks will be. A file of another kind is then refused before any work, not after it. */
  kind?: StoredKind;
}

/**
 * Writes a file that appears whole or not at all. The path is checked before the first chunk is
 * asked for, so a generator does no work in vain. `-` is standard output, which, like a pipe or a
 * device, gets each chunk as it comes. No chunks give an empty file. A replaced file keeps its owner
 * and permissions. An index, a pack or a mapping neither replaces another kind nor gives way to one.
 *
 * @throws `CLSTS_UNWRITABLE_FILE`, `CLSTS_OUTPUT_IS_INPUT`, or Node's `ENOSPC` for a full disk.
 */
export async function writeOutput(
  path: string,
  chunks: Chunks,
  { inputs = [], kind }: OutputOptions = {},
): Promise<void> {
  const destination = await findDestination(path);
  refuseInputs(destination, inputs);
  if (destination.isStream) return writeStream(destination, chunks);
  if (kind) await (await import("./other-kind.js")).refuseOtherKind(destination, kind);
  return (await import("./replace-file.js")).replaceFile(destination, chunks);
}

/** As `writeOutput`, with `header` put over the start once the last chunk is in. */
export async function writeWithHeader(
  path: string,
  chunks: Chunks,
  { inputs = [], header }: OutputOptions & { header: () => Uint8Array },
): Promise<void> {
  const destination = await findDestination(path);
  refuseInputs(destination, inputs);
  if (destination.isStream) throw unwritable(path, "this format needs a regular file. Name one.");
  return (await import("./replace-file.js")).replaceFile(destination, chunks, header);
}

async function writeStream({ name, target, existing }: Destination, chunks: Chunks): Promise<void> {
  const fail = (error: unknown): never => {
    throw writeFailure(name, error);
  };
  const isStandard = target === STANDARD_OUTPUT || target === "/dev/stderr";
  const file = isStandard ? undefined : await files.open(target, "a").catch(fail);
  const stream = target === STANDARD_OUTPUT ? process.stdout : process.stderr;

  async function write(chunk: string | Uint8Array): Promise<void> {
    if (file) await file.appendFile(chunk);
    // Node's stream to a file takes a short write for a whole one, and would hide a full disk.
    else if (existing?.isFile()) writeFileSync(stream.fd, chunk);
    else await send(stream, chunk);
  }
  try {
    for await (const chunk of chunks) await write(chunk).catch(fail);
  } finally {
    await file?.close();
  }
}

async function send(stream: Writable, chunk: string | Uint8Array): Promise<void> {
  // A failed write also emits "error", which ends the process unless something listens.
  const ignore = () => {};
  stream.once("error", ignore);
  await new Promise<void>((done, fail) => {
    stream.write(chunk, (error) => (error ? fail(error) : done()));
  });
  stream.off("error", ignore);
}
