import { parentPort, workerData } from "node:worker_threads";
import { type Failure, failureOf } from "./protocol.js";

/** Readies one thread for batches. What goes in and comes out must survive `structuredClone`. */
export type OpenWork<Briefing, Batch, Result> = (
  briefing: Briefing,
) => Promise<(batch: Batch) => Promise<Result>>;

/** A worker's first answer says that it is ready. Each later one is to a batch, in their order. */
export type Answer<Result> = { result: Result } | { failure: Failure };

/** The body of a worker script for `mapBatches`. */
export function serveBatches<Briefing, Batch, Result>(
  open: OpenWork<Briefing, Batch, Result>,
): void {
  const send = (answer: Answer<unknown>): void => parentPort?.postMessage(answer);
  const answer = (outcome: Promise<unknown>): Promise<void> =>
    outcome
      .then((result) => send({ result }))
      .catch((error) => send({ failure: failureOf(error) }));

  const opened = open(workerData as Briefing);
  let queue = answer(opened.then(() => undefined));
  parentPort?.on("message", (batch: Batch) => {
    queue = queue.then(() => answer(opened.then((work) => work(batch))));
  });
}
