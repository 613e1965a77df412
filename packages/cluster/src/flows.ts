// Each run is a flow: a parent that is named for it, with a child for each step.
import { FlowProducer, type JobsOptions, type Queue } from "bullmq";
import type { Address } from "./address.js";
import {
  clientOptions,
  hangUp,
  openQueue,
  QUEUE_NAME,
  QuietConnection,
  queueError,
  within,
} from "./connection.js";
import type { Step } from "./run-folder.js";
import type { JobData } from "./session.js";

/** How long the server may be away, as for a restart. */
const OUTAGE_SECONDS = 60;
const DAY_SECONDS = 86_400;

/** Results are files, so a finished job has nothing to keep. */
const PARENT: JobsOptions = { removeOnComplete: true, removeOnFail: { age: DAY_SECONDS } };
const CHILD: JobsOptions = {
  ...PARENT,
  attempts: 3,
  backoff: { type: "exponential", delay: 500 },
  failParentOnFailure: true,
};

interface FlowState {
  readonly stepsLeft: number;
  /** The reason of a child that has failed for good. */
  readonly failure?: string;
}

/** The coordinator's side of the queue. */
export class Flows {
  private constructor(
    private readonly address: Address,
    private readonly queue: Queue,
    private readonly producer: FlowProducer,
    private readonly signal?: AbortSignal,
  ) {}

  /** `onOutage` hears of each failed attempt to reconnect. `signal` ends any wait for an answer. */
  static async open(
    given: Address,
    prefix: string,
    { onOutage, signal }: { onOutage: () => void; signal?: AbortSignal },
  ): Promise<Flows> {
    const { queue, address } = await openQueue(given, prefix);
    queue.on("error", onOutage);
    const producer = new FlowProducer(
      { connection: clientOptions(address), prefix },
      QuietConnection,
    );
    return new Flows(address, queue, producer.on("error", onOutage), signal);
  }

  async add(id: string, run: string, steps: readonly Step[]): Promise<void> {
    const children = steps.map((step) => ({
      name: step.stage,
      queueName: QUEUE_NAME,
      data: { run, ...step } satisfies JobData,
      opts: CHILD,
    }));
    const opts = { ...PARENT, jobId: id };
    await this.#ask(() =>
      this.producer.add({ name: "stage", queueName: QUEUE_NAME, opts, children }),
    );
  }

  /** Nothing if the flow is finished, or was never added, or the server has lost it. */
  inspect(id: string): Promise<FlowState | undefined> {
    return this.#ask(async () => {
      const parent = await this.queue.getJob(id);
      if (!parent) return undefined;
      const counts = await parent.getDependenciesCount({ unprocessed: true, failed: true });
      const stepsLeft = counts.unprocessed ?? 0;
      if (!counts.failed) return { stepsLeft, failure: parent.failedReason };
      const { failed = [] } = await parent.getDependencies({ failed: { count: 1 } });
      const child = await this.queue.getJob(failed[0]?.split(":").at(-1) ?? id);
      return { stepsLeft, failure: child?.failedReason ?? "its cause is no longer kept" };
    });
  }

  /** Drops a flow's waiting steps, and its parent unless a worker is just then marking it failed. */
  discard(id: string): Promise<void> {
    return this.#ask(async () => {
      await (await this.queue.getJob(id))?.removeUnprocessedChildren();
      if (!(await this.queue.remove(id))) await this.queue.remove(id, { removeChildren: false });
    });
  }

  /** A server that does not let us list its clients is taken to have workers. */
  hasWorkers(): Promise<boolean> {
    // BullMQ lists the workers of every database, and only those of ours can take a job.
    const isOurs = ({ db }: Record<string, string>) =>
      !db || Number(db) === this.address.connection.db;
    return this.#ask(() =>
      this.queue.getWorkers().then(
        (all) => all.some(isOurs),
        () => true,
      ),
    );
  }

  async close(): Promise<void> {
    await Promise.all([hangUp(this.queue), hangUp(this.producer)]);
  }

  async #ask<Answer>(question: () => Promise<Answer>): Promise<Answer> {
    this.signal?.throwIfAborted();
    // The client sends commands again after a reconnection, but aborts a half-answered batch.
    const asking = question().catch((error: unknown) => {
      if (Object(error).name === "AbortError") return question();
      throw error;
    });
    return within(OUTAGE_SECONDS, asking, this.signal).catch((error: unknown) => {
      this.signal?.throwIfAborted();
      throw queueError(error, this.address);
    });
  }
}
