/** The value that has the most weight in all, or 0 if there is none. */
export function heaviest(weighted: Iterable<readonly [value: number, weight: number]>): number {
  const totals = new Map<number, number>();
  let [best, most] = [0, 0];
  for (const [value, weight] of weighted) {
    const total = (totals.get(value) ?? 0) + weight;
    totals.set(value, total);
    if (total > most) [best, most] = [value, total];
  }
  return best;
}

/** The middle value, or 0 if there is none. */
export function median(values: readonly number[]): number {
  return Float64Array.from(values).sort()[values.length >> 1] ?? 0;
}
