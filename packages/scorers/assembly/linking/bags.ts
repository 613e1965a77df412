// A quarter of the cells of two sentences belong to repeated words, so each is compared only once.

import { assign } from "../../../kernels/assembly/assign";
import {
  BAG_PRODUCTS,
  BAGS,
  PLACES,
  PRODUCTS,
  SOLVER,
  SOURCE,
  TARGET,
} from "../../../kernels/assembly/words/room";
import { raiseLists } from "../../../kernels/assembly/words/spelling";
import { totalOf, weightAt } from "../../../kernels/assembly/words/survey";
import {
  BAG_BYTES,
  BAG_ENTRIES,
  BAG_PLACES,
  BAG_REPEATS,
  DONE,
  HAS_SPELLING,
  HAS_VECTOR,
  IS_KNOWN,
} from "../../../kernels/src/words/layout";
import { ENTRY_MASK } from "../../src/bulk/formats";
import { Text } from "../text";
import { multiplyBags } from "./common";

export const OURS = BAGS;
export const THEIRS = BAGS + BAG_BYTES;

/** Takes the entries that have the bits of `wanted`, and returns the bits that all of those have. */
function fill(bag: i32, list: i32, length: i32, wanted: i32): i32 {
  let count = 0;
  let distinct = 0;
  let common = -1;
  for (let at = 0; at < length; at++) {
    const entry = load<i32>(list + at * 4);
    const done = <i32>load<u8>(DONE + entry);
    if ((done & wanted) !== wanted) continue;
    common &= done;
    store<i32>(bag + distinct * 4, entry, BAG_ENTRIES);
    store<i32>(bag + distinct * 4, 0, BAG_REPEATS);
    // A stale place fails to point back.
    const hint = min(<i32>load<u8>(PLACES + entry), distinct);
    const place = select(hint, distinct, load<i32>(bag + hint * 4, BAG_ENTRIES) === entry);
    store<u8>(PLACES + entry, place);
    store<i32>(bag + count++ * 4, place, BAG_PLACES);
    store<i32>(bag + place * 4, load<i32>(bag + place * 4, BAG_REPEATS) + 1, BAG_REPEATS);
    distinct += i32(place === distinct);
  }
  store<i32>(bag, count);
  store<i32>(bag, distinct, 4);
  return count > 0 ? common : 0;
}

function fillBags(rows: i32, columns: i32, wanted: i32, needed: i32): bool {
  const common = fill(OURS, SOURCE, rows, wanted) & fill(THEIRS, TARGET, columns, wanted);
  return (common & needed) === needed;
}

function pair(): bool {
  const width = load<i32>(THEIRS, 4);
  const rows = load<i32>(OURS);
  const columns = load<i32>(THEIRS);
  return assign(SOLVER, BAG_PRODUCTS, width, OURS + BAG_PLACES, rows, THEIRS + BAG_PLACES, columns);
}

export function rowOfProducts(row: i32): i32 {
  return BAG_PRODUCTS + load<i32>(OURS + row * 4, BAG_PLACES) * load<i32>(THEIRS, 4) * 4;
}

export function offsetOfColumn(column: i32): i32 {
  return load<i32>(THEIRS + column * 4, BAG_PLACES) * 4;
}

function productAt(cells: i32, column: i32): f32 {
  return load<f32>(cells + offsetOfColumn(column));
}

export function selectTexts(ours: Text, theirs: Text): void {
  writeEntries(SOURCE, ours);
  writeEntries(TARGET, theirs);
}

function writeEntries(list: i32, text: Text): void {
  for (let at = 0; at < text.count * 4; at += 16)
    v128.store(list + at, v128.and(v128.load(text.tokens + at), i32x4.splat(ENTRY_MASK)));
}

export function bagKnown(rows: i32, columns: i32): bool {
  return fillBags(rows, columns, IS_KNOWN, HAS_VECTOR);
}

export function bestTotal(weight: f64, depth: i32): f64 {
  multiplyBags(OURS, THEIRS, depth);
  if (!pair()) return NaN;
  let sum: f64 = 0;
  for (let row = 0; row < load<i32>(OURS); row++) {
    const column = load<i32>(SOLVER + row * 4);
    if (column >= 0) sum += weight * productAt(rowOfProducts(row), column);
  }
  return sum;
}

/** `linkWords`, but it leaves the similarities in `BAG_PRODUCTS`. */
export function linkBags(rows: i32, columns: i32, depth: i32, least: f64): bool {
  if (!fillBags(rows, columns, 0, HAS_VECTOR | HAS_SPELLING)) return false;
  multiplyBags(OURS, THEIRS, depth);
  const height = load<i32>(OURS, 4);
  const width = load<i32>(THEIRS, 4);
  raiseLists(BAG_PRODUCTS, OURS + BAG_ENTRIES, height, THEIRS + BAG_ENTRIES, width, least);
  return pair();
}

export function linkWords(rows: i32, columns: i32, depth: i32, least: f64): f64 {
  if (!linkBags(rows, columns, depth, least)) return NaN;
  const ourTotal = totalOf(SOURCE, rows);
  const theirTotal = totalOf(TARGET, columns);
  let sum: f64 = 0;
  for (let row = 0, out = PRODUCTS; row < rows; row++, out += columns * 4) {
    const cells = rowOfProducts(row);
    for (let at = 0; at < columns; at++) store<f32>(out + at * 4, productAt(cells, at));
    const column = load<i32>(SOLVER + row * 4);
    if (column < 0) continue;
    const shares = weightAt(SOURCE, row) / ourTotal + weightAt(TARGET, column) / theirTotal;
    sum += (shares / 2) * load<f32>(out + column * 4);
  }
  return sum;
}
