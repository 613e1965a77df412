/** Inserts into a list of (value, index) entries that is sorted best first, dropping its last. */
function insert(list: usize, last: usize, value: i32, index: i32): void {
  let entry = last;
  while (entry > list && load<i32>(entry - 8) < value) {
    store<i64>(entry, load<i64>(entry - 8));
    entry -= 8;
  }
  store<i32>(entry, value);
  store<i32>(entry, index, 4);
}

export function keepRowBest(
  best: usize,
  k: usize,
  tile: usize,
  rows: usize,
  columns: i32,
  firstIndex: i32,
): void {
  for (let row: usize = 0; row < rows; row++) {
    const list = best + row * k * 8;
    const last = list + (k - 1) * 8;
    const cells = tile + row * 64;
    const highest = i32x4.max_s(
      i32x4.max_s(v128.load(cells), v128.load(cells, 16)),
      i32x4.max_s(v128.load(cells, 32), v128.load(cells, 48)),
    );
    if (!v128.any_true(i32x4.gt_s(highest, v128.load32_splat(last)))) continue;
    for (let column = 0; column < columns; column++) {
      const value = load<i32>(cells + column * 4);
      if (value > load<i32>(last)) insert(list, last, value, firstIndex + column);
    }
  }
}

/** A value sinks through the four ranks, swapping with each one that it beats. */
export function keepColumnBest(best: usize, tile: usize, rows: usize): void {
  for (let lanes: usize = 0; lanes < 64; lanes += 16) {
    let first = v128.load(best + lanes);
    let second = v128.load(best + lanes, 64);
    let third = v128.load(best + lanes, 128);
    let fourth = v128.load(best + lanes, 192);
    for (let row: usize = 0; row < rows; row++) {
      const value = v128.load(tile + row * 64 + lanes);
      fourth = i32x4.max_s(fourth, i32x4.min_s(third, value));
      third = i32x4.max_s(third, i32x4.min_s(second, value));
      second = i32x4.max_s(second, i32x4.min_s(first, value));
      first = i32x4.max_s(first, value);
    }
    v128.store(best + lanes, first);
    v128.store(best + lanes, second, 64);
    v128.store(best + lanes, third, 128);
    v128.store(best + lanes, fourth, 192);
  }
}
