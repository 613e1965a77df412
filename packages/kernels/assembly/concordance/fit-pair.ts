import { PAIR_CELLS, PAIR_CLOSEST, PAIR_COUNTS, PAIR_KEYS } from "../../src/concordance/layout";
import { dice } from "./dice";
import { countList, countShared, findList } from "./lists";

function closestOf(word: i32): f64 {
  return load<f64>(PAIR_CLOSEST + word * 8);
}

/** The scalar `max` has a branch for NaN and another for zeros, and this has none. */
function higher(one: f64, other: f64): f64 {
  return f64x2.extract_lane(f64x2.pmax(f64x2.splat(one), f64x2.splat(other)), 0);
}

function raise(word: i32, similarity: f64): void {
  store<f64>(PAIR_CLOSEST + word * 8, inline.always(higher(closestOf(word), similarity)));
}

export function fitPair(rows: i32, columns: i32, settled: f64, first: i32, second: i32): void {
  const words = rows + columns;
  for (let word = 0; word < words; word++) {
    const list = findList(load<i32>(PAIR_KEYS + word * 4));
    store<i32>(PAIR_KEYS + word * 4, list);
    store<i32>(PAIR_COUNTS + word * 4, countList(list, first, second));
    store<f64>(PAIR_CLOSEST + word * 8, 0);
  }
  for (let row = 0, cell = PAIR_CELLS; row < rows; row++) {
    for (let column = rows; column < words; column++, cell += 4) {
      inline.always(raise(row, load<f32>(cell)));
      inline.always(raise(column, load<f32>(cell)));
    }
  }
  for (let row = 0, cell = PAIR_CELLS; row < rows; row++) {
    const list = load<i32>(PAIR_KEYS + row * 4);
    const count = load<i32>(PAIR_COUNTS + row * 4);
    for (let column = rows; column < words; column++, cell += 4) {
      const otherCount = load<i32>(PAIR_COUNTS + column * 4);
      const weaker = -inline.always(higher(-closestOf(row), -closestOf(column)));
      if (weaker >= settled || inline.always(dice(count, count, otherCount)) <= weaker) continue;
      const together = countShared(list, load<i32>(PAIR_KEYS + column * 4), first, second);
      const similarity = dice(together, count, otherCount);
      if (!together || similarity <= load<f32>(cell)) continue;
      store<f32>(cell, <f32>similarity);
      raise(row, similarity);
      raise(column, similarity);
    }
  }
}
