/** How many batches may be under way. The helper works on those while this thread reads the next. */
const DEPTH = 6;
/** A batch that takes longer to come is from a pipe, and the results so far do not wait for it. */
const PATIENCE_MILLISECONDS = 20;

/** Each batch's result, in order. `start` gives what finishes a batch. An error comes after the results before it. */
export async function* overlap<Batch, Result>(
  input: AsyncIterator<Batch>,
  start: (batch: Batch) => () => Promise<Result>,
): AsyncGenerator<Result> {
  const pending: (() => Promise<Result>)[] = [];
  for (;;) {
    const reading = input.next();
    const keep = (await comesSoon(reading)) ? DEPTH - 1 : 0;
    for (const finish of pending.splice(0, pending.length - keep)) yield await finish();
    const next = await reading;
    if (next.done) return;
    pending.push(start(next.value));
  }
}

function comesSoon(reading: Promise<IteratorResult<unknown>>): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MILLISECONDS, false);
    reading
      .then(
        ({ done }) => resolve(!done),
        () => resolve(false),
      )
      .finally(() => clearTimeout(timer));
  });
}
