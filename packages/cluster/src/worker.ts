import { resolve } from "node:path";
import { type Job, Worker } from "bullmq";
import { describeSafely, parseAddress, type QueueOptions } from "./address.js";
import {
  clientOptions,
  hangUp,
  openQueue,
  QUEUE_NAME,
  QuietConnection,
  within,
} from "./connection.js";
import { fromJobFailure } from "./failure.js";
import { identifyPlugin } from "./plugins.js";
import { checkShared } from "./run-folder.js";
import type { JobData, WorkerSettings } from "./session.js";

const DEFAULT_LOCK_SECONDS = 30;
/** A shard that has lost more workers than this is probably what kills them. */
const MOST_STALLS = 3;

export interface WorkerOptions extends QueueOptions {
  /** This machine's path of the shared folder. */
  shared: string;
  /** `file:` URLs of the plugins that jobs may ask for. */
  plugins?: readonly string[];
  /** The threads that work on a job. One for each core by default. */
  threads?: number;
  /** How long a worker may be silent before its job goes to another. 30 by default. */
  lockSeconds?: number;
  /** Hears a line for each job's start and end, and for trouble with the server. */
  onMessage?: (message: string) => void;
}

export interface RunningWorker {
  /** Finishes the job in hand, and disconnects. */
  close(): Promise<void>;
}

/** Takes jobs, one at a time, until it is closed. It waits through any later outage of the server. */
export async function startWorker(options: WorkerOptions): Promise<RunningWorker> {
  const { threads, lockSeconds = DEFAULT_LOCK_SECONDS, onMessage } = options;
  const address = parseAddress(options);
  await checkShared(options.shared);
  const plugins = await Promise.all((options.plugins ?? []).map(identifyPlugin));
  const settings: WorkerSettings = { shared: resolve(options.shared), plugins, threads };
  await hangUp(await openQueue(address));

  const script = new URL("./shard-worker.js", import.meta.url);
  const behaviour = {
    connection: clientOptions(address),
    useWorkerThreads: true,
    workerThreadsOptions: { workerData: settings },
    lockDuration: lockSeconds * 1000,
    stalledInterval: lockSeconds * 1000,
    maxStalledCount: MOST_STALLS,
  };
  const worker = new Worker<JobData>(QUEUE_NAME, script, behaviour, QuietConnection);

  let lastTrouble: string | undefined;
  const report = (job: Job<JobData> | undefined, event: string, detail = ""): void => {
    if (!job?.parentKey) return;
    lastTrouble = undefined;
    const { run, stage, part } = Object(job.data);
    onMessage?.(`${event} ${stage} ${part} of run ${String(run).slice(0, 8)}${detail}`);
  };
  worker
    .on("active", (job) => report(job, "Started"))
    .on("completed", (job) => report(job, "Finished", ` in ${secondsOf(job)} s`))
    .on("failed", (job, error) =>
      report(job, "Failed", `: ${fromJobFailure(error.message).message}`),
    )
    .on("error", (error) => {
      const trouble = describeSafely(error, address);
      if (trouble !== lastTrouble) onMessage?.(`The queue at ${address.label}: ${trouble}.`);
      lastTrouble = trouble;
    });
  onMessage?.(`Waiting for jobs from ${address.label}.`);

  return {
    async close() {
      // With no server to report to, a graceful close would wait for ever.
      const asking = worker.client.then((client) => client.info());
      const isConnected = await within(2, asking).catch(() => false);
      await worker.close(!isConnected);
    },
  };
}

function secondsOf({ processedOn = 0, finishedOn = 0 }: Job): string {
  return ((finishedOn - processedOn) / 1000).toFixed(2);
}
