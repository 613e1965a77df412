import { type FileHandle, open, stat } from "node:fs/promises";
import { inputError } from "@clsts/errors";
import { pathProblem, STORED_HEAD_BYTES, storedKind } from "@clsts/formats/internal";
import type { IndexFile } from "../format/index-file.js";

/** Node reads no more than 2 GiB in one call. */
export const MAXIMUM_READ = 2 ** 30;

/** Runs `work` on the file at `path`, and closes it. */
export async function withIndexFile<Result>(
  path: string,
  access: "read" | "write",
  work: (file: IndexFile, handle: FileHandle) => Promise<Result>,
): Promise<Result> {
  const handle = await open(path, access === "read" ? "r" : "r+").catch((error: unknown) => {
    throw explainPath(error, path, access);
  });
  try {
    if (!(await handle.stat()).isFile()) {
      throw unusable(path, access, "it is not a regular file, which an index has to be.");
    }
    return await work({ name: path, read: (...range) => readAt(handle, ...range) }, handle);
  } finally {
    await handle.close();
  }
}

/** Goes by the first bytes. A pipe is left unread, and a bad path to whoever opens it next. */
export async function isIndexFile(path: string): Promise<boolean> {
  try {
    if (path === "-" || !(await stat(path)).isFile()) return false;
    const head = await withIndexFile(path, "read", ({ read }) => read(0, STORED_HEAD_BYTES));
    return storedKind(head) === "index";
  } catch {
    return false;
  }
}

/** Whether the path still names the file that is open. */
export async function isStillAt(path: string, handle: FileHandle): Promise<boolean> {
  const held = await handle.stat({ bigint: true });
  const named = await stat(path, { bigint: true }).catch(() => undefined);
  return named?.dev === held.dev && named.ino === held.ino;
}

/** An input error if the user can mend the path, or else `error` itself. */
function explainPath(error: unknown, path: string, access: "read" | "write"): unknown {
  const problem = pathProblem(error);
  return problem ? unusable(path, access, problem) : error;
}

async function readAt(handle: FileHandle, offset: number, length: number): Promise<Uint8Array> {
  const bytes = new Uint8Array(length);
  let done = 0;
  while (done < length) {
    const wanted = Math.min(length - done, MAXIMUM_READ);
    const { bytesRead } = await handle.read(bytes, done, wanted, offset + done);
    if (bytesRead === 0) break;
    done += bytesRead;
  }
  return bytes.subarray(0, done);
}

function unusable(path: string, access: "read" | "write", problem: string): Error {
  const code = access === "read" ? "CLSTS_UNREADABLE_FILE" : "CLSTS_UNWRITABLE_FILE";
  return inputError(code, `Cannot ${access} ${path}: ${problem}`);
}
