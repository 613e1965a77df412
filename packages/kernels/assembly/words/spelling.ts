import { SPELLINGS, TRIGRAMS } from "../../src/words/layout";
import { PRODUCTS, SCRATCH, SOURCE, TARGET } from "./room";

function isEvidence(shared: i32, ours: i32, theirs: i32, least: f64): bool {
  return <f64>shared * <f64>shared > least * least * <f64>ours * <f64>theirs;
}

function countShared(first: i32, second: i32): i32 {
  let here = TRIGRAMS + load<i32>(first, 8) * 4;
  let there = TRIGRAMS + load<i32>(second, 8) * 4;
  const ourEnd = here + load<i32>(first, 12) * 4;
  const theirEnd = there + load<i32>(second, 12) * 4;
  let shared = 0;
  while (here < ourEnd && there < theirEnd) {
    const ours = load<i32>(here);
    const theirs = load<i32>(there);
    shared += i32(ours === theirs);
    here += 4 * i32(ours <= theirs);
    there += 4 * i32(ours >= theirs);
  }
  return shared;
}

/** The masks rule out nearly every two words. Trigrams that fell on one bit may all be shared. */
export function likeness(first: i32, second: i32, least: f64): f32 {
  const a = SPELLINGS + first * 16;
  const b = SPELLINGS + second * 16;
  const ours = load<i32>(a, 12);
  const theirs = load<i32>(b, 12);
  const hidden = min(ours - <i32>popcnt(load<u64>(a)), theirs - <i32>popcnt(load<u64>(b)));
  const most = <i32>popcnt(load<u64>(a) & load<u64>(b)) + hidden;
  if (!isEvidence(most, ours, theirs, least)) return 0;
  const shared = countShared(a, b);
  if (!isEvidence(shared, ours, theirs, least)) return 0;
  return <f32>(<f64>shared / sqrt(<f64>ours * <f64>theirs));
}

function isSpelled(entry: i32): bool {
  return load<i32>(SPELLINGS + entry * 16, 12) > 0;
}

export function raiseToSpelling(rows: i32, columns: i32, least: f64): void {
  raiseLists(PRODUCTS, SOURCE, rows, TARGET, columns, least);
}

export function raiseLists(
  out: i32,
  ours: i32,
  rows: i32,
  theirs: i32,
  columns: i32,
  least: f64,
): void {
  let end: i32 = SCRATCH;
  for (let column: i32 = 0; column < columns; column++) {
    store<i32>(end, column * 4);
    end += 4 * i32(isSpelled(load<i32>(theirs + column * 4)));
  }
  for (let row: i32 = 0; row < rows; row++) {
    const entry = load<i32>(ours + row * 4);
    if (!isSpelled(entry)) continue;
    for (let at: i32 = SCRATCH; at < end; at += 4) {
      const offset = load<i32>(at);
      const similarity = inline.always(likeness(entry, load<i32>(theirs + offset), least));
      const cell = out + row * columns * 4 + offset;
      if (similarity > 0 && similarity > load<f32>(cell)) store<f32>(cell, similarity);
    }
  }
}
