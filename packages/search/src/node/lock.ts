import { realpath, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inputError } from "@clsts/errors";
import { writeFailure } from "@clsts/formats/node/internal";

/** A lock that its holder has not touched for this long is a dead process's. */
const STALE_MILLISECONDS = 10_000;

/** A writer waits a little longer than that for its turn. */
const RETRIES = { retries: 120, factor: 1, minTimeout: 100, maxTimeout: 150, randomize: true };

export function busy(message: string): Error {
  return inputError("CLSTS_INDEX_BUSY", message);
}

/** Runs `work` while nothing else edits the file at `path`. It calls `check` before each write. */
export async function withLock<Result>(
  path: string,
  work: (check: () => void) => Promise<Result>,
): Promise<Result> {
  const { lock } = (await import("proper-lockfile")).default;
  let isLost = false;
  const onCompromised = (): void => {
    isLost = true;
  };
  const check = (): void => {
    if (isLost) throw busy(`The lock on ${path} was lost, so nothing was changed. Try again.`);
  };
  const releases: (() => Promise<void>)[] = [];
  // The library's exit hook would let this signal kill the process, where Node reports a failed write.
  process.on("SIGXFSZ", ignore);
  try {
    for (const name of await namesToLock(path)) {
      const options = {
        realpath: false,
        stale: STALE_MILLISECONDS,
        retries: RETRIES,
        onCompromised,
      };
      releases.push(await lock(name, options));
    }
  } catch (error) {
    await Promise.allSettled(releases.map((release) => release()));
    process.off("SIGXFSZ", ignore);
    if (Object(error).code !== "ELOCKED") throw writeFailure(path, error);
    throw busy(`Something else is changing ${path}. Try again when it has finished.`);
  }
  try {
    return await work(check);
  } finally {
    await Promise.allSettled(releases.map((release) => release()));
    process.off("SIGXFSZ", ignore);
  }
}

/** Hard links have no common path, so a file that has some is also locked by its number on this machine. */
async function namesToLock(path: string): Promise<string[]> {
  const { dev, ino, nlink } = await stat(path, { bigint: true });
  return [await realpath(path), ...(nlink > 1 ? [join(tmpdir(), `clsts-${dev}-${ino}`)] : [])];
}

function ignore(): void {}
