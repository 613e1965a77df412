import { inspect } from "node:util";
import { codeOf } from "@clsts/errors";
import { CommanderError } from "commander";
import { FindingsReported } from "./errors.js";
import { clearProgress, complain, hidePasswords } from "./output/messages.js";
import { createProgram } from "./program.js";

const DONE = 0;
const FINDINGS = 1;
const BAD_INPUT = 2;
const FAILURE = 3;

/** Runs a command, given the arguments after the program's name. Resolves to the exit status. */
export async function main(argv: readonly string[]): Promise<number> {
  for (const stream of [process.stdout, process.stderr]) {
    stream.off("error", ignore).on("error", ignore);
  }
  process.on("uncaughtException", crash).on("exit", reportEarlyExit);
  try {
    const program = await createProgram(argv[0]);
    await program.parseAsync(argv, { from: "user" });
    return DONE;
  } catch (error) {
    return explainFailure(error);
  } finally {
    process.off("uncaughtException", crash).off("exit", reportEarlyExit);
    clearProgress();
  }
}

/** For an error outside the command's promise. Node would exit with 1, which means findings. */
function crash(error: unknown): void {
  process.off("exit", reportEarlyExit);
  explainFailure(error);
  process.exit(FAILURE);
}

/** Unfinished work must not pass for success. */
function reportEarlyExit(): void {
  complain(
    "The command ended before its work was done. A plugin may have called process.exit, or left a promise unsettled.",
  );
  process.exitCode = FAILURE;
}

/** A failed write of results also rejects. Unheard, its event would print a stack trace. */
function ignore(): void {}

function explainFailure(error: unknown): number {
  // Commander has already printed its message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? DONE : BAD_INPUT;
  if (error instanceof FindingsReported) return FINDINGS;
  // The reader, such as `head`, has all it wants.
  if (codeOf(error) === "EPIPE") return DONE;
  complain(error instanceof Error ? error.message : String(error));
  if (process.env.CLSTS_DEBUG) console.error(hidePasswords(inspect(error)));
  return codeOf(error).startsWith("CLSTS_") ? BAD_INPUT : FAILURE;
}
