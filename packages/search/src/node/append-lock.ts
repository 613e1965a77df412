// Node has no flock. A writer leaves a claim in a folder and only then looks for others', so of two
// writers at least one sees the other. A claim's name is never used again, which makes it safe to
// remove a dead process's. Lock libraries go by a file's age instead, and a busy writer looks dead.
import { createHash, randomUUID } from "node:crypto";
import { rmdirSync, rmSync } from "node:fs";
import { mkdir, readdir, readlink, realpath, rm, rmdir, writeFile } from "node:fs/promises";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { onEarlyEnd, writeFailure } from "@clsts/formats/node/internal";
import { inputError } from "../errors.js";

const ATTEMPTS = 20;
const LONGEST_PAUSE_MILLISECONDS = 200;
const CLAIM = /^([\da-f]+)\.(\d+)\./;

/** Runs `work` while nothing else appends to `path`. Waits about two seconds for its turn. */
export async function withAppendLock<Result>(
  path: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const fail = (error: unknown): never => {
    throw writeFailure(path, error);
  };
  const folder = `${await realpath(path).catch(fail)}.lock`;
  const machine = await machineName();
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const claim = `${machine}.${process.pid}.${randomUUID()}`;
    const release = onEarlyEnd(() => {
      rmSync(join(folder, claim), { force: true });
      rmdirSync(folder);
    });
    try {
      if (await isOnlyClaim(folder, claim, machine).catch(fail)) return await work();
    } finally {
      await rm(join(folder, claim), { force: true }).catch(ignore);
      await rmdir(folder).catch(ignore);
      release();
    }
    // Two writers that saw each other must not come back together.
    await setTimeout(Math.random() * LONGEST_PAUSE_MILLISECONDS);
  }
  throw inputError(
    "CLSTS_INDEX_BUSY",
    `Something else is adding to ${path}. Try again when it has finished. If nothing is, remove ${folder}.`,
  );
}

async function isOnlyClaim(folder: string, own: string, machine: string): Promise<boolean> {
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, own), "");
  } catch (error) {
    // The last writer to leave has just removed the folder.
    if (Object(error).code === "ENOENT") return false;
    throw error;
  }
  for (const claim of await readdir(folder)) {
    const [, owner, pid] = CLAIM.exec(claim) ?? [];
    if (claim === own || owner === undefined) continue;
    if (owner !== machine || isAlive(Number(pid))) return false;
    await rm(join(folder, claim), { force: true });
  }
  return true;
}

/** Names the place in which process ids mean something. Containers on one host each have theirs. */
async function machineName(): Promise<string> {
  const namespace = await readlink("/proc/self/ns/pid").catch(() => "");
  return createHash("sha256").update(`${hostname()} ${namespace}`).digest("hex").slice(0, 16);
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return Object(error).code !== "ESRCH";
  }
}

function ignore(): void {}
