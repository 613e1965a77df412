/** The same items, with at least `count` in the first batch if there are that many. */
export async function* gatherFirst<Item>(
  batches: AsyncIterable<Item[]> | Iterable<Item[]>,
  count: number,
) {
  let first: Item[] | undefined = [];
  for await (const batch of batches) {
    if (!first) {
      yield batch;
      continue;
    }
    for (const item of batch) first.push(item);
    if (first.length < count) continue;
    yield first;
    first = undefined;
  }
  if (first?.length) yield first;
}
