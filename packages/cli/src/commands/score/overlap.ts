import { setImmediate } from "node:timers/promises";

/** How many batches may be under way. The helper works on those while this thread reads the next. */
const DEPTH = 6;

/**
 * Each batch's result, in order. `start` gives what finishes a batch. If the input `mayStall`, as a
 * pipe does, no result waits for it. The input's error comes after the results before it.
 */
export async function* overlap<Batch, Result>(
  input: Pick<AsyncIterator<Batch>, "next">,
  start: (batch: Batch) => Promise<() => Promise<Result>>,
  mayStall: boolean,
): AsyncGenerator<Result> {
  const pending: (() => Promise<Result>)[] = [];
  for (;;) {
    const reading = input.next();
    const hasMore = reading.then(
      ({ done }) => !done,
      () => false,
    );
    while (pending.length > 0) {
      if (pending.length < DEPTH && (await (mayStall ? inOneTurn(hasMore) : hasMore))) break;
      yield await pending.splice(0, 1)[0]();
    }
    const next = await reading;
    if (next.done) return;
    pending.push(await start(next.value));
  }
}

/** It is false unless it is true within a turn of the event loop. */
function inOneTurn(answer: Promise<boolean>): Promise<boolean> {
  return Promise.race([answer, setImmediate(false)]);
}
