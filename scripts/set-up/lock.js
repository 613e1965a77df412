import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

/** No set-up takes this long, so an older lock is left over, even if its process id is in use. */
const LONGEST_HOLD_MS = 15 * 60_000;

/** @param {unknown} error */
function codeOf(error) {
  return /** @type {NodeJS.ErrnoException} */ (error).code;
}

/** @param {string} path */
function isAbandoned(path) {
  try {
    if (Date.now() - statSync(path).mtimeMs > LONGEST_HOLD_MS) return true;
    // Signal 0 only asks whether the process exists.
    process.kill(Number(readFileSync(path, "utf8")), 0);
    return false;
  } catch (error) {
    return codeOf(error) === "ESRCH";
  }
}

/** @param {string} path */
function tryToLock(path) {
  if (isAbandoned(path)) rmSync(path, { force: true });
  try {
    writeFileSync(path, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST") return false;
    throw error;
  }
}

/**
 * Does `work` while no other process holds the lock file at `path`.
 * Both sides of `npm start … | npm start …` would otherwise build into the same folders at once.
 * @template T
 * @param {string} path
 * @param {() => T} work
 */
export async function withLock(path, work) {
  if (!tryToLock(path)) {
    console.error(`Waiting for the set-up that holds ${path}…`);
    while (!tryToLock(path)) await sleep(200);
  }
  try {
    return work();
  } finally {
    rmSync(path, { force: true });
  }
}
