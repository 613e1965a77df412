import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const bin = fileURLToPath(new URL("../dist/lib/bin.cjs", import.meta.url));

/** Runs the built CLI as a user would. */
export function clsts(args: string[], options: SpawnSyncOptions = {}) {
  // The test runner cannot time out a synchronous call.
  const settings = { timeout: 300_000, ...options, encoding: "utf8", maxBuffer: Infinity } as const;
  return spawnSync(process.execPath, [bin, ...args], settings);
}
