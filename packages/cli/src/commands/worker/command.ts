import type { Command } from "commander";
import { examples } from "../../options/examples.js";
import { threadsOption } from "../../options/scoring.js";
import { repeated, wholeNumber } from "../../options/values.js";
import { inform } from "../../output/messages.js";
import { connectionOptions, loadCluster } from "../../queue/cluster.js";
import { QUEUE_HELP, type QueueFlags, SHARED_HELP } from "../../queue/options.js";
import { scorerRequest } from "../../scoring/scorer.js";

const SIGNALS = ["SIGINT", "SIGTERM"];

interface Flags extends QueueFlags {
  plugin?: string[];
  threads?: number;
  lockSeconds?: number;
}

export function define(command: Command): void {
  command
    .summary("do the jobs of search --queue and mine --queue")
    .description(
      "Take jobs from a queue until stopped. Ctrl-C or SIGTERM lets the job in hand finish, and " +
        "a second one stops at once.",
    )
    .requiredOption("--queue <url>", QUEUE_HELP)
    .requiredOption("--shared <folder>", SHARED_HELP)
    .option(
      "--plugin <module>",
      "a module of scorers that jobs may use; repeatable",
      repeated(String),
    )
    .addOption(threadsOption())
    .option(
      "--lock-seconds <n>",
      "how long a worker may be silent before its job goes to another (default: 30)",
      wholeNumber(1),
    )
    .addHelpText(
      "after",
      examples(
        "worker --queue redis://queue.internal --shared /mnt/clsts",
        "search german.txt english.txt --queue redis://queue.internal --shared /mnt/clsts",
      ),
    )
    .action(run);
}

async function run(flags: Flags): Promise<void> {
  const { threads, lockSeconds } = flags;
  const { plugins } = await scorerRequest(flags);
  const { startWorker } = await loadCluster();
  const stopping = firstSignal();
  const worker = await startWorker({ ...connectionOptions(flags), plugins, threads, lockSeconds });
  await stopping;
  inform("Stopping after the job in hand.");
  await worker.close();
}

/** The next signal after it has its usual effect. */
function firstSignal(): Promise<void> {
  return new Promise((resolve) => {
    function hear(): void {
      for (const signal of SIGNALS) process.off(signal, hear);
      resolve();
    }
    for (const signal of SIGNALS) process.on(signal, hear);
  });
}
