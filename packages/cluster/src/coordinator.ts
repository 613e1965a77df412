import { setTimeout as sleep } from "node:timers/promises";
import type { Control } from "@clsts/kernels";
import {
  type BothSides,
  type Plan,
  type ReadResult,
  type Step,
  stagesOf,
} from "@clsts/search/internal";
import { parseAddress, type QueueOptions } from "./address.js";
import { fromJobFailure } from "./failure.js";
import { Flows } from "./flows.js";
import { publishRun, type RunOptions } from "./manifest.js";
import { checkShared, type RunFolder } from "./run-folder.js";

const POLL_MILLISECONDS = 100;

/** `onProgress` counts in steps. After an abort the run can be resumed. */
export interface ClusterOptions extends QueueOptions, RunOptions, Control {
  /** The texts in a shard. It never changes a result. 8,192 by default, or 512 for exact work. */
  shardSize?: number;
  /** Hears that a run is resumed. */
  onStatus?: (message: string) => void;
  /** Hears that the run is held up, because there is no worker or the server is away. */
  onWarning?: (message: string) => void;
}

/** Has workers do the steps that have no result yet, gathers the results, and deletes them. */
export async function coordinate<Result>(
  plan: Plan,
  texts: BothSides<readonly string[]>,
  options: ClusterOptions,
  gather: (read: ReadResult) => Promise<Result>,
): Promise<Result> {
  const { signal, onProgress, onStatus, onWarning } = options;
  const address = parseAddress(options);
  await checkShared(options.shared);
  signal?.throwIfAborted();

  let standing: string | undefined;
  const announce = (message?: string): void => {
    if (message && message !== standing) onWarning?.(message);
    standing = message;
  };
  const flows = await Flows.open(address, {
    signal,
    onOutage: () => announce(`Lost the queue at ${address.label}. Waiting for it to come back.`),
  });

  try {
    const folder = await publishRun(plan, texts, options);
    const stages = stagesOf(plan);
    const total = stages.flat().length;
    const earlier = total - (await folder.unfinished(stages.flat())).length;
    if (earlier > 0) onStatus?.(`Resuming: ${earlier} of ${total} steps are done.`);

    let passed = 0;
    for (const steps of stages) {
      passed += steps.length;
      for await (const stepsLeft of followStage(flows, folder, steps)) {
        onProgress?.(passed - Math.min(stepsLeft, steps.length), total);
        const waiting = `Waiting for a worker. Start "clsts worker" on the queue at ${address.label}.`;
        announce((await flows.hasWorkers()) ? undefined : waiting);
        await sleep(POLL_MILLISECONDS);
      }
    }
    onProgress?.(total, total);
    const result = await gather(folder.readResult);
    await folder.remove();
    return result;
  } finally {
    await flows.close();
  }
}

/** Yields the number of steps left until there are none. The files, not the queue, say what is done. */
async function* followStage(
  flows: Flows,
  folder: RunFolder,
  steps: readonly Step[],
): AsyncGenerator<number> {
  const id = `${folder.run}-${steps[0].stage}`;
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
