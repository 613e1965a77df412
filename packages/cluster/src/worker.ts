import { resolve } from "node:path";
import { type Job, Worker } from "bullmq";
import { describeSafely, parseAddress, type QueueOptions } from "./address.js";
import { checkCount } from "./check-count.js";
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
import { prefixOf } from "./run-folder.js";
import type { JobData, WorkerSettings } from "./session.js";

const DEFAULT_LOCK_SECONDS = 30;
/** BullMQ renews locks on a timer, and Node runs one of more than 2³¹ milliseconds at once. */
const MAXIMUM_LOCK_SECONDS = 86_400;
/** A shard that has lost more workers than this is probably what kills them. */
const MAXIMUM_STALLS = 3;

export interface WorkerOptions extends QueueOptions {
  /** This machine's path of the shared folder. */
  shared: string;
  /** `file:` URLs of the plugins that jobs may ask for. */
  plugins?: readonly string[];
  /** The threads that work on a job. One for each core by default. */
  threads?: number;
  /** How long a worker may be silent before its job goes to another. 30 by default. */
  lockSeconds?: number;
  /** Hears that the worker is ready, and of each job's start and end. */
  onStatus?: (message: string) => void;
  /** Hears of a job that failed, and of trouble with the server. */
  onWarning?: (message: string) => void;
}

export interface RunningWorker {
  /** Finishes the job in hand, and disconnects. */
  close(): Promise<void>;
}

/**
 * Takes jobs, one at a time, until it is closed. It waits through any later outage of the server.
 *
 * @throws `CLSTS_INVALID_OPTION`, `CLSTS_INVALID_SHARED_FOLDER`, `CLSTS_INVALID_PLUGIN`,
 * `CLSTS_QUEUE_REFUSED` for a wrong password, or `QUEUE_UNAVAILABLE`.
 */
export async function startWorker(options: WorkerOptions): Promise<RunningWorker> {
  const { threads, lockSeconds = DEFAULT_LOCK_SECONDS, onStatus, onWarning } = options;
  checkCount("lockSeconds", lockSeconds, { most: MAXIMUM_LOCK_SECONDS });
  checkCount("threads", threads ?? 1);
  const given = parseAddress(options);
  const prefix = await prefixOf(options.shared);
  const plugins = await Promise.all((options.plugins ?? []).map(identifyPlugin));
  const settings: WorkerSettings = { shared: resolve(options.shared), plugins, threads };
  const { queue, address } = await openQueue(given, prefix);
  await hangUp(queue);

  const script = new URL("./shard-worker.js", import.meta.url);
  const behaviour = {
    connection: clientOptions(address),
    prefix,
    useWorkerThreads: true,
    workerThreadsOptions: { workerData: settings },
    lockDuration: lockSeconds * 1000,
    stalledInterval: lockSeconds * 1000,
    maxStalledCount: MAXIMUM_STALLS,
  };
  const worker = new Worker<JobData>(QUEUE_NAME, script, behaviour, QuietConnection);

  let lastTrouble: string | undefined;
  const report = (
    job: Job<JobData> | undefined,
    hear: typeof onStatus,
    event: string,
    detail = "",
  ): void => {
    if (!job?.parentKey) return;
    lastTrouble = undefined;
    const { run, stage, part } = Object(job.data);
    hear?.(`${event} ${stage} ${part} of run ${String(run).slice(0, 8)}${detail}`);
  };
  worker
    .on("active", (job) => report(job, onStatus, "Started"))
    .on("completed", (job) => report(job, onStatus, "Finished", ` in ${secondsOf(job)} s`))
    .on("failed", (job, error) =>
      report(job, onWarning, "Failed", `: ${fromJobFailure(error.message).message}`),
    )
    .on("error", (error) => {
      const trouble = describeSafely(error, address);
      if (trouble !== lastTrouble) onWarning?.(`The queue at ${address.label}: ${trouble}.`);
      lastTrouble = trouble;
    });
  onStatus?.(`Waiting for jobs from ${address.label}.`);

  return { close: () => drain(worker) };
}

/** BullMQ's graceful close waits for ever if the server is or goes away, and cannot then be forced. */
async function drain(worker: Worker): Promise<void> {
  const isConnected = () =>
    within(
      2,
      worker.client.then((client) => client.info()),
    ).catch(() => false);
  const idle = worker.pause().then(
    () => true,
    () => true,
  );
  while (await isConnected()) {
    if (await within(1, idle).catch(() => false)) break;
  }
  await worker.close(true);
}

function secondsOf({ processedOn = 0, finishedOn = 0 }: Job): string {
  return ((finishedOn - processedOn) / 1000).toFixed(2);
}
