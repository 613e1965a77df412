import { type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { buildError } from "./errors.js";

/** Runs a program to its end. All that it prints goes to standard error. */
export async function run(program: string, args: string[], options: SpawnOptions): Promise<void> {
  const child = spawn(program, args, { ...options, stdio: ["ignore", 2, 2] });
  const [status, signal] = await once(child, "close").catch((error: unknown) => {
    const message = `Building the packs needs ${program}, which did not start. Install it, or check its path.`;
    throw buildError("CLSTS_PROGRAM_FAILED", message, error);
  });
  if (status === 0) return;
  const command = [program, ...args].join(" ");
  const message = `"${command}" ended with ${signal ?? `status ${status}`}. Its output is above.`;
  throw buildError("CLSTS_PROGRAM_FAILED", message);
}
