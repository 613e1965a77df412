import { existsSync } from "node:fs";
import { openPack } from "@clsts/languages/node";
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

const OWN_VECTORS = 'Make a pack of them with "clsts convert", or leave out --queue.';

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

async function checkQueueFlags(flags: QueueFlags & ScoringFlags): Promise<void> {
  if (flags.queue === undefined) {
    if ((flags.shared ?? flags.shardSize) === undefined) return;
    throw usageError("--shared and --shard-size need --queue.");
  }
  if (flags.shared === undefined) throw usageError(`--queue needs --shared: ${SHARED_HELP}.`);
  if (flags.encoder !== undefined) {
    throw usageError("Workers cannot run a transformer. Leave out --encoder or --queue.");
  }
  if (flags.mapping !== undefined) {
    throw usageError(`Workers take packs, not vectors with a --mapping. ${OWN_VECTORS}`);
  }
  for (const path of [flags.from, flags.to]) {
    if (path === undefined || !(await namesVectors(path))) continue;
    throw usageError(`Workers take packs, not the vectors in ${path}. ${OWN_VECTORS}`);
  }
  if (flags.threads !== undefined) warn("--threads has no effect here. Give it to the workers.");
}

async function namesVectors(reference: string): Promise<boolean> {
  if (reference === "-") return true;
  if (reference.endsWith(".pack") || !existsSync(reference)) return false;
  return !(await openPack(reference).catch(() => false));
}
