import type { Command } from "commander";
import { usageError } from "../errors.js";
import type { ScoringFlags } from "../options/scoring.js";
import { wholeNumber } from "../options/values.js";
import { warn } from "../output/messages.js";

export interface QueueFlags {
  queue?: string;
  shared?: string;
  shardSize?: number;
}

export const QUEUE_HELP =
  "a Valkey or Redis server, such as redis://host:6379; CLSTS_QUEUE_PASSWORD may hold its password";
export const SHARED_HELP = "a folder that the command and every worker can read and write";

export function addQueueOptions(command: Command): void {
  command
    .optionsGroup("Across machines (see clsts worker):")
    .option("--queue <url>", QUEUE_HELP)
    .option("--shared <folder>", SHARED_HELP)
    .option(
      "--shard-size <n>",
      "the lines in one job (default: 8192, or 512 where every pair is ranked)",
      wholeNumber(1),
    )
    .hook("preAction", () => checkQueueFlags(command.opts()));
}

function checkQueueFlags(flags: QueueFlags & ScoringFlags): void {
  if (flags.queue === undefined) {
    if ((flags.shared ?? flags.shardSize) === undefined) return;
    throw usageError("--shared and --shard-size need --queue.");
  }
  if (flags.shared === undefined) throw usageError(`--queue needs --shared: ${SHARED_HELP}.`);
  if (flags.threads !== undefined) warn("--threads has no effect here. Give it to the workers.");
}
