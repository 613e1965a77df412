import type { Command } from "commander";

/** Runs the command behind an npm script, and reports a failure by its message alone. */
export async function runScript(program: Command): Promise<void> {
  // npm runs scripts in the repository's root, but the user's paths are relative to their own folder.
  process.chdir(process.env.INIT_CWD ?? ".");
  await program.parseAsync().catch((error: Error) => program.error(error.message));
}
