import { parentPort, workerData } from "node:worker_threads";
import type { Step } from "../steps.js";
import { failureOf, type Hiring, NEXT, type Reply, type Request, takeStep } from "./protocol.js";

/** Makes a job's step from the job's input. A task that is only broadcast returns nothing. */
export type Task = (input: never, thread: number) => Step | Promise<void> | undefined;

/** The body of a pool's worker script: answers the pool's requests with `tasks`, in order. */
export function serveTasks(tasks: Readonly<Record<string, Task>>): void {
  const { thread, started } = workerData as Hiring;
  Atomics.store(started, thread, 1);

  async function serve({ task, input, steps }: Request): Promise<void> {
    if (steps && Atomics.load(steps.counters, NEXT) >= steps.count) return;
    const step = await tasks[task](input as never, thread);
    if (step && steps) while (takeStep(step, steps.count, steps.counters));
  }

  const reply = (message: Reply): void => parentPort?.postMessage(message);
  const fail = (error: unknown): void => reply({ failure: failureOf(error) });
  parentPort?.on("messageerror", fail);
  let queue = Promise.resolve();
  parentPort?.on("message", (request: Request) => {
    queue = queue.then(() => serve(request)).then(() => reply({}), fail);
  });
}
