/**
 * The indices of the `k` highest values, best first. Ties go to the lower index, and NaN is never
 * chosen, so there are fewer than `k` when `values` has fewer numbers, and none when it is empty.
 */
export function topK(values: ArrayLike<number>, k: number): Int32Array {
  const best = new Int32Array(Math.min(k, values.length));
  if (best.length === 0) return best;
  let size = 0;
  let floor = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (size === best.length ? !(value > floor) : Number.isNaN(value)) continue;
    let place = size < best.length ? size++ : size - 1;
    for (; place > 0 && values[best[place - 1]] < value; place--) best[place] = best[place - 1];
    best[place] = index;
    floor = values[best[size - 1]];
  }
  return size < best.length ? best.slice(0, size) : best;
}
