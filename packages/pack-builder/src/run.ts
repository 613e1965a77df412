import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { inputError } from "@clsts/errors";

/** Runs a program to its end. All that it prints goes to standard error. */
export function run(program: string, args: string[], options: SpawnOptions): Promise<void> {
  return succeeded(spawn(program, args, { ...options, stdio: ["ignore", 2, 2] }));
}

/** What a program prints on standard output. */
export async function outputOf(program: string, args: string[]): Promise<string> {
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "inherit"] });
  const [output] = await Promise.all([text(child.stdout), succeeded(child)]);
  return output;
}

async function succeeded(child: ChildProcess): Promise<void> {
  const [status, signal] = await once(child, "close").catch((error: unknown) => {
    const message = `Building a pack needs ${child.spawnfile}, which did not start. Install it, or check its path.`;
    throw inputError("CLSTS_PROGRAM_FAILED", message, error);
  });
  if (status === 0) return;
  const message = `"${child.spawnargs.join(" ")}" ended with ${signal ?? `status ${status}`}. Its output is above.`;
  throw inputError("CLSTS_PROGRAM_FAILED", message);
}
