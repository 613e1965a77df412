import type { Worker } from "node:worker_threads";
import { errorOf } from "./protocol.js";
import type { Answer } from "./serve-batches.js";
import { startWorker } from "./spawn.js";

/** A worker holds enough batches to stay busy while the calling thread does one of its own. */
const BATCHES_IN_HAND = 3;

/**
 * A dismissed worker finishes those, and for about two batches memory grows as it has. It is taken to
 * add no more than `bytes`, as the first batch grows it far more than any other.
 */
const GROWTH_TO_COME = { turns: 2, bytes: 70_000_000 };

interface Member<Result> {
  worker: Worker;
  isReady: boolean;
  /** One for each answer that the worker owes. */
  owed: { resolve(result: Result): void; reject(error: Error): void }[];
}

export interface Terms {
  /** Nobody asked for threads, so the work goes on without a worker that cannot start. */
  isOptional?: boolean;
  /** In bytes. When the process is about to take more, the workers end and the calling thread goes on alone. */
  memoryLimit?: number;
  /** The most batches that a worker holds. With fewer large ones, it is gone sooner once dismissed. */
  inHand?: number;
}

/** Workers whose script calls `serveBatches`. */
export class Crew<Batch, Result> {
  readonly #members: Member<Result>[] = [];
  #failure?: Error;
  #isDismissed = false;
  /** When the calling thread last took a batch itself. */
  #memoryAtLastTurn = Infinity;

  constructor(
    script: URL,
    briefing: unknown,
    size: number,
    private readonly terms: Terms,
  ) {
    try {
      while (this.#members.length < size) this.#members.push(this.#start(script, briefing));
    } catch (error) {
      // Node's permission model refuses threads, and so may the system.
      if (!terms.isOptional) this.#failure = error as Error;
    }
  }

  /** The batch's result, or `undefined` if no worker can take it. */
  offer(batch: Batch): Promise<Result> | undefined {
    this.#isDismissed ||= this.#willPassLimit();
    if (this.#isDismissed) {
      const idle = this.#members.findIndex(({ owed }) => owed.length === 0);
      if (idle >= 0) void this.#members.splice(idle, 1)[0].worker.terminate();
      return undefined;
    }
    if (this.#failure) return Promise.reject(this.#failure);
    const { inHand = BATCHES_IN_HAND } = this.terms;
    const [idlest] = this.#members
      .filter(({ isReady, owed }) => isReady && owed.length < inHand)
      .sort((a, b) => a.owed.length - b.owed.length);
    if (!idlest) {
      if (this.terms.memoryLimit) this.#memoryAtLastTurn = process.memoryUsage.rss();
      return undefined;
    }
    idlest.worker.postMessage(batch);
    return new Promise((resolve, reject) => idlest.owed.push({ resolve, reject }));
  }

  async close(): Promise<void> {
    await Promise.all(this.#members.map(({ worker }) => worker.terminate()));
  }

  #willPassLimit(): boolean {
    const { memoryLimit } = this.terms;
    if (!memoryLimit) return false;
    const now = process.memoryUsage.rss();
    const growth = GROWTH_TO_COME.turns * Math.max(0, now - this.#memoryAtLastTurn);
    // Between two collections, memory rises well above what it is at a turn.
    const peak = 1024 * process.resourceUsage().maxRSS;
    return Math.max(peak, now + Math.min(growth, GROWTH_TO_COME.bytes)) > memoryLimit;
  }

  #start(script: URL, briefing: unknown): Member<Result> {
    const fail = (error: Error): void => {
      if (member.isReady || !this.terms.isOptional) this.#failure ??= error;
      void member.worker.terminate();
      for (const { reject } of member.owed.splice(0)) reject(error);
    };
    const becomeReady = (): void => {
      member.isReady = true;
    };
    const member: Member<Result> = {
      worker: startWorker(script, briefing, fail),
      isReady: false,
      owed: [{ resolve: becomeReady, reject: fail }],
    };
    member.worker.on("message", (answer: Answer<Result>) => {
      const waiting = member.owed.shift();
      if ("failure" in answer) waiting?.reject(errorOf(answer.failure));
      else waiting?.resolve(answer.result);
    });
    return member;
  }
}
