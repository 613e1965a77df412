/**
 * The same items, with `count` in the first batch if there are that many. With `isEven`, later batches
 * have as many. A pipe's own batches depend on timing, so nothing may be judged by those.
 */
export async function* gatherFirst<Item>(
  batches: AsyncIterable<Item[]> | Iterable<Item[]>,
  count: number,
  isEven = false,
) {
  let held: Item[] | undefined = [];
  for await (const batch of batches) {
    let at = 0;
    while (held && at < batch.length) {
      if (held.push(batch[at++]) < count) continue;
      yield held;
      held = isEven ? [] : undefined;
    }
    if (at < batch.length) yield batch.slice(at);
  }
  if (held?.length) yield held;
}
