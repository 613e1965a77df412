import { setTimeout as sleep } from "node:timers/promises";
import { loadScorer, type ScorerRequest } from "@clsts/scorers";
import type { Hosting } from "@clsts/search/internal";
import { parseAddress, type QueueOptions } from "./address.js";
import { checkCount } from "./check-count.js";
import { fromJobFailure } from "./failure.js";
import { Flows } from "./flows.js";
import { publishRun } from "./manifest.js";
import { type Perform, QueueHost } from "./queue-host.js";
import { prefixOf, type RunFolder, type Step } from "./run-folder.js";

const POLL_MILLISECONDS = 100;

export interface ClusterOptions extends QueueOptions {
  /** A folder that the caller and every worker can read and write, under any path. */
  shared: string;
  /** Its plugins are `file:` URLs, and every worker needs the same files. */
  scorer?: ScorerRequest;
  /** After an abort the work can be resumed. */
  signal?: AbortSignal;
  /** The texts in a shard. It never changes a result. 8,192 by default, or 512 for exact work. */
  shardSize?: number;
  /** Hears that a run is resumed. */
  onStatus?: (message: string) => void;
  /** Hears that the run is held up, because there is no worker or the server is away. */
  onWarning?: (message: string) => void;
}

export const CLUSTER_OPTIONS = [
  "queue",
  "password",
  "shared",
  "scorer",
  "signal",
  "shardSize",
  "onStatus",
  "onWarning",
];

/** Has workers do what has no result yet. The results are kept until all of the work is done. */
export const onQueue: Hosting<ClusterOptions> = async (options, work) => {
  const { shared, scorer: request = {}, shardSize, signal, onStatus, onWarning } = options;
  checkCount("shardSize", shardSize ?? 1);
  const address = parseAddress(options);
  const prefix = await prefixOf(shared);
  const scorer = await loadScorer(request);
  signal?.throwIfAborted();

  let standing: string | undefined;
  const announce = (message?: string): void => {
    if (message && message !== standing) onWarning?.(message);
    standing = message;
  };
  const flows = await Flows.open(address, prefix, {
    signal,
    onOutage: () => announce(`Lost the queue at ${address.label}. Waiting for it to come back.`),
  });

  const folders: RunFolder[] = [];
  const perform: Perform = async (run, { onProgress }) => {
    const steps = run.parts.map((_, part) => ({ stage: run.stage, part }));
    const folder = await publishRun(shared, run, request);
    folders.push(folder);
    const done = steps.length - (await folder.unfinished(steps)).length;
    if (done > 0)
      onStatus?.(`Resuming: ${done} of ${steps.length} steps of ${run.stage} are done.`);
    for await (const stepsLeft of follow(flows, folder, steps)) {
      onProgress?.(Math.max(0, steps.length - stepsLeft), steps.length);
      const waiting = `Waiting for a worker. Start "clsts worker" on the queue at ${address.label}, with the same shared folder.`;
      announce((await flows.hasWorkers()) ? undefined : waiting);
      await sleep(POLL_MILLISECONDS);
    }
    onProgress?.(1, 1);
    return (part) => folder.readResult(steps[part]);
  };

  try {
    const result = await work(new QueueHost(scorer, perform, shardSize));
    for (const folder of folders) await folder.remove();
    return result;
  } finally {
    await flows.close();
  }
};

/** Yields the number of steps left until there are none. The files, not the queue, say what is done. */
async function* follow(
  flows: Flows,
  folder: RunFolder,
  steps: readonly Step[],
): AsyncGenerator<number> {
  const id = `run-${folder.run}`;
  // A failure from before this command may have been mended since, so its steps are tried again.
  let isCurrent = false;
  for (;;) {
    const flow = await flows.inspect(id);
    if (flow?.failure) {
      await flows.discard(id);
      if (isCurrent) throw fromJobFailure(flow.failure);
      yield steps.length;
    } else if (flow) {
      isCurrent = true;
      yield flow.stepsLeft;
    } else {
      const unfinished = await folder.unfinished(steps);
      if (unfinished.length === 0) return;
      await flows.add(id, folder.run, unfinished);
      isCurrent = true;
      yield unfinished.length;
    }
  }
}
