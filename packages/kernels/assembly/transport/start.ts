import { leastUnsigned } from "../lanes";
import {
  COSTS,
  costBetween,
  FIRST_ROW,
  FLOWS,
  ORDER,
  PARENTS,
  PLACES,
  POTENTIALS,
  SCRATCH,
  STAMPS,
} from "./room";

/** The low bits of a key, which name a column or a row. */
const NODE: u32 = 511;
/** All ones for a node whose mass is used up. Otherwise a column's name, or a row's least cost. */
const KEYS = POTENTIALS;
/** Each row's cheapest column, when it was last looked for. */
const CHOICES = SCRATCH;

function chooseColumn(room: usize, stride: u32, row: u32): void {
  const costs = room + ((row - FIRST_ROW) / 4) * stride;
  const low = i32x4.splat(NODE);
  let least = i32x4.splat(-1);
  for (let at: u32 = 0; at < stride; at += 16) {
    const cost = v128.andnot(v128.load(costs + at, COSTS), low);
    least = i32x4.min_u(least, v128.or(cost, v128.load(room + at, KEYS)));
  }
  const key = leastUnsigned(least);
  store<u32>(room + row, key & NODE, CHOICES);
  store<u32>(room + row, (key & ~NODE) | (row - FIRST_ROW), KEYS);
}

function cheapestRow(room: usize, rows: u32): u32 {
  let least = u32.MAX_VALUE;
  // A vector load would wait for the key that was just stored.
  for (let at: u32 = 0; at < rows * 4; at += 4)
    least = min(least, load<u32>(room + at, KEYS + FIRST_ROW));
  return FIRST_ROW + (least & NODE);
}

/**
 * Builds the first tree from the masses in `FLOWS`, always filling the cheapest cell that is left.
 * Each cell uses up one of its two nodes, which becomes a child of the other.
 */
export function startGreedily(room: usize, stride: u32, rows: u32, columns: u32): void {
  for (let at: u32 = 0; at < stride; at += 4)
    store<u32>(room + at, at < columns * 4 ? at : -1, KEYS);
  for (let row: u32 = 0; row < rows; row++) chooseColumn(room, stride, FIRST_ROW + row * 4);
  const end = (rows + columns) * 4;
  let parent: u32 = 0;
  for (let place = end - 4; place > 0; ) {
    const row = cheapestRow(room, rows);
    const column = load<u32>(room + row, CHOICES);
    if (load<i32>(room + column, KEYS) < 0) {
      chooseColumn(room, stride, row);
      continue;
    }
    const child = select(
      row,
      column,
      load<i32>(room + row, FLOWS) < load<i32>(room + column, FLOWS),
    );
    parent = row + column - child;
    store<i32>(
      room + parent,
      load<i32>(room + parent, FLOWS) - load<i32>(room + child, FLOWS),
      FLOWS,
    );
    store<i32>(room + child, -1, KEYS);
    store<u32>(room + child, parent, PARENTS);
    store<u32>(room + place, child, ORDER);
    place -= 4;
  }
  store<u32>(room, parent, ORDER);
  store<i32>(room + parent, 0, POTENTIALS);
  store<u32>(room + parent, 0, PLACES);
  store<u32>(room + parent, 0, STAMPS);
  for (let place: u32 = 4; place < end; place += 4) {
    const node = load<u32>(room + place, ORDER);
    parent = load<u32>(room + node, PARENTS);
    const cost = costBetween(room, stride, node, parent);
    const potential = load<i32>(room + parent, POTENTIALS) + select(cost, -cost, node < FIRST_ROW);
    store<i32>(room + node, potential, POTENTIALS);
    store<u32>(room + node, place, PLACES);
    store<u32>(room + node, 0, STAMPS);
  }
}
