// The network simplex method (Ahuja, Magnanti and Orlin, Network Flows, 1993, chapter 11) on whole
// numbers. Its twin takes another method to the same optimum.
import { leastSigned } from "../lanes";
import { pivot } from "./pivot";
import { COSTS, costBetween, FIRST_ROW, FLOWS, ORDER, PARENTS, POTENTIALS } from "./room";
import { startGreedily } from "./start";

/** As in `src/plain/transport.ts`. */
const LIMIT: f32 = 2.001953125;
/** The cost of a spare lane. Potentials stay within about 2²⁹, so it never enters the tree. */
const PADDING: i32 = 1 << 30;
/**
 * Masses are multiplied by this, and each row gets 1 more. No arc of a tree is then ever empty, so
 * pivots cannot cycle, and rounding gives back the true flows.
 */
const GRAIN: u32 = 512;

/** False if a cost is out of range. */
function writeCosts(room: usize, table: usize, rows: u32, columns: u32, scale: f32): bool {
  const stride = ((columns + 3) & ~3) * 4;
  const scales = f32x4.splat(scale);
  const limit = f32x4.splat(LIMIT);
  let inRange = i32x4.splat(-1);
  for (let at: u32 = 0; at < stride; at += 16) {
    const isSpare = i32x4.gt_s(i32x4(1, 2, 3, 4), i32x4.splat(columns - at / 4));
    const padding = v128.and(isSpare, i32x4.splat(PADDING));
    for (let row: u32 = 0; row < rows; row++) {
      const costs = v128.andnot(v128.load(table + row * columns * 4 + at), isSpare);
      // As unsigned bits, a negative number and NaN are both above the limit.
      inRange = v128.and(inRange, i32x4.le_u(costs, limit));
      const steps = i32x4.trunc_sat_f32x4_s(f32x4.mul(costs, scales));
      v128.store(room + row * stride + at, v128.or(steps, padding), COSTS);
    }
  }
  return i32x4.all_true(inRange);
}

function totalOf(counts: usize, length: u32): u32 {
  let total: u32 = 0;
  for (let at: u32 = 0; at < length; at++) total += load<u32>(counts + at * 4);
  return total;
}

function writeMasses(nodes: usize, counts: usize, length: u32, factor: u32, extra: u32): void {
  for (let at: u32 = 0; at < length * 4; at += 4) {
    store<u32>(nodes + at, load<u32>(counts + at) * factor + extra, FLOWS);
  }
}

/** The least reduced cost, rounded down to make room for its row in the low 7 bits. */
function price(room: usize, stride: u32, rows: u32): i32 {
  const high = i32x4.splat(~127);
  const end = room + stride;
  let best = i32x4.splat(0);
  let costs = room;
  for (let row: u32 = 0; row < rows; row++) {
    let least = i32x4.sub(v128.load(costs, COSTS), v128.load(room, POTENTIALS));
    costs += 16;
    for (let at = room + 16; at < end; at += 16, costs += 16) {
      least = i32x4.min_s(least, i32x4.sub(v128.load(costs, COSTS), v128.load(at, POTENTIALS)));
    }
    least = i32x4.add(least, v128.load32_splat(room + row * 4, POTENTIALS + FIRST_ROW));
    best = i32x4.min_s(best, v128.or(v128.and(least, high), i32x4.splat(row)));
  }
  return leastSigned(best);
}

/** The column of the row's least reduced cost, rounded as in `price`. */
function cheapestColumn(room: usize, stride: u32, row: u32): u32 {
  const potential = v128.load32_splat(room + row * 4, POTENTIALS + FIRST_ROW);
  const high = i32x4.splat(~127);
  const four = i32x4.splat(4);
  let columns = i32x4(0, 1, 2, 3);
  let best = i32x4.splat(0);
  for (let at: u32 = 0; at < stride; at += 16) {
    const cost = i32x4.add(v128.load(room + row * stride + at, COSTS), potential);
    const reduced = i32x4.sub(cost, v128.load(room + at, POTENTIALS));
    best = i32x4.min_s(best, v128.or(v128.and(reduced, high), columns));
    columns = i32x4.add(columns, four);
  }
  return leastSigned(best) & 127;
}

function optimise(room: usize, stride: u32, rows: u32, columns: u32): void {
  for (let stamp: u32 = 1; ; stamp++) {
    const key = price(room, stride, rows);
    if (key >= 0) return;
    const row = FIRST_ROW + (key & 127) * 4;
    const column = cheapestColumn(room, stride, key & 127) * 4;
    const gap = load<i32>(room + row, POTENTIALS) - load<i32>(room + column, POTENTIALS);
    pivot(room, rows + columns, row, column, costBetween(room, stride, row, column) + gap, stamp);
  }
}

export function transport(
  room: usize,
  table: usize,
  rowCounts: usize,
  rows: u32,
  columnCounts: usize,
  columns: u32,
): f64 {
  const scale = f32(1 << (clz(min(rows, columns)) - 4));
  if (!writeCosts(room, table, rows, columns, scale)) return f64.NaN;
  const stride = ((columns + 3) & ~3) * 4;
  const rowTotal = totalOf(rowCounts, rows);
  const columnTotal = totalOf(columnCounts, columns);
  writeMasses(room + FIRST_ROW, rowCounts, rows, columnTotal * GRAIN, 1);
  writeMasses(room, columnCounts, columns, rowTotal * GRAIN, 0);
  store<u32>(room, load<u32>(room, FLOWS) + rows, FLOWS);
  startGreedily(room, stride, rows, columns);
  optimise(room, stride, rows, columns);
  let total: f64 = 0;
  for (let place: u32 = 4; place < (rows + columns) * 4; place += 4) {
    const node = load<u32>(room + place, ORDER);
    const flow = (load<u32>(room + node, FLOWS) + GRAIN / 2) / GRAIN;
    const parent = load<u32>(room + node, PARENTS);
    const cell = (max(node, parent) - FIRST_ROW) * columns + min(node, parent);
    total += f64(flow) * load<f32>(table + cell);
  }
  return total / f64(rowTotal * columnTotal);
}
