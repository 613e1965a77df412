// Which way a comparison falls here cannot be predicted, so these loops select instead of branching.
import { FIRST_ROW, FLOWS, ORDER, PARENTS, PLACES, POTENTIALS, SCRATCH, STAMPS } from "./room";

/** Sends all it can around the cell's cycle, and returns the node whose arc that empties. */
function sendFlow(room: usize, row: u32, column: u32): u32 {
  let least = u32.MAX_VALUE;
  let leaving: u32 = 0;
  let end = room;
  do {
    // The later of two nodes is no ancestor of the other.
    const isRowSide = load<u32>(room + row, PLACES) > load<u32>(room + column, PLACES);
    const node = select(row, column, isRowSide);
    const parent = load<u32>(room + node, PARENTS);
    row = select(parent, row, isRowSide);
    column = select(column, parent, isRowSide);
    const rises = (node / FIRST_ROW) ^ u32(isRowSide);
    const limit = load<u32>(room + node, FLOWS) | -rises;
    leaving = select(node, leaving, limit < least);
    least = min(least, limit);
    store<u32>(end, node | rises, SCRATCH);
    end += 4;
  } while (row !== column);
  for (let at = room; at < end; at += 4) {
    const entry = load<u32>(at, SCRATCH);
    const flow = room + (entry & ~1);
    store<u32>(flow, load<u32>(flow, FLOWS) + select(least, -least, entry & 1), FLOWS);
  }
  // The emptied arc's slot holds the entering arc's flow until the tree is rehung.
  store<u32>(room + leaving, least, FLOWS);
  return leaving;
}

/** Hangs the subtree of `leaving` from `parent` by `node`, and lists the path between in `SCRATCH`. */
function rehang(room: usize, leaving: u32, node: u32, parent: u32, stamp: u32): usize {
  let flow = load<u32>(room + leaving, FLOWS);
  let end = room;
  do {
    const next = load<u32>(room + node, PARENTS);
    const nextFlow = load<u32>(room + node, FLOWS);
    store<u32>(room + node, parent, PARENTS);
    store<u32>(room + node, flow, FLOWS);
    store<u32>(room + node, stamp, STAMPS);
    store<u32>(end, node, SCRATCH);
    end += 4;
    parent = node;
    node = next;
    flow = nextFlow;
  } while (parent !== leaving);
  return end;
}

/** Brings a cell of negative reduced cost into the tree of `nodes`. Each pivot has a new `stamp`. */
export function pivot(
  room: usize,
  nodes: u32,
  row: u32,
  column: u32,
  reduced: i32,
  stamp: u32,
): void {
  const leaving = sendFlow(room, row, column);
  // On the row's side of the cycle the rows lose flow, and on the column's side the columns.
  const isRowSide = leaving >= FIRST_ROW;
  const inside = select(row, column, isRowSide);
  let moved = rehang(room, leaving, inside, row + column - inside, stamp);
  let kept = load<u32>(room + leaving, PLACES);
  for (let place = kept + 4; place < nodes * 4; place += 4) {
    const node = load<u32>(room + place, ORDER);
    const isOnPath = u32(load<u32>(room + node, STAMPS) === stamp);
    const parentStamp = load<u32>(room + load<u32>(room + node, PARENTS), STAMPS);
    const moves = isOnPath | u32(parentStamp === stamp);
    store<u32>(room + node, stamp & -moves, STAMPS);
    store<u32>(room + kept, node, ORDER);
    store<u32>(room + node, kept, PLACES);
    store<u32>(moved, node, SCRATCH);
    kept += (moves ^ 1) * 4;
    moved += (moves ^ isOnPath) * 4;
  }
  const shift = select(-reduced, reduced, isRowSide);
  for (let at = room; at < moved; at += 4, kept += 4) {
    const node = load<u32>(at, SCRATCH);
    store<u32>(room + kept, node, ORDER);
    store<u32>(room + node, kept, PLACES);
    store<i32>(room + node, load<i32>(room + node, POTENTIALS) + shift, POTENTIALS);
  }
}
