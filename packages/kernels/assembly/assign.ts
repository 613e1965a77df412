// `src/plain/assign.ts` is the same method, one column at a time. Here the low bits of a distance
// carry the step that reached it, or its column, so that a minimum finds both with no branch.
import { leastUnsigned } from "./lanes";

/** As in `src/plain/assign.ts`. */
const LIMIT: f32 = 1.0009765625;
const SCALE: f32 = 536870912;
const DEAREST: u32 = 1074790400;

// The room's lists, of 128 int32s each, and then its matrix.
const ROW_OFFSETS = 0;
const COLUMN_OFFSETS = 512;
const PRICES = 1024;
const DISTANCES = 1536;
const SETTLED = 2048;
const OWNERS = 2560;
const COLUMN_OF_STEP = 3072;
const COSTS = 3584;

function writeOffsets(out: usize, members: usize, count: u32, step: u32): void {
  for (let at: u32 = 0; at < count; at++)
    store<u32>(out + at * 4, load<u32>(members + at * 4) * step);
  // The last vector's spare lanes read a cell that exists.
  for (let at = count; at & 3; at++) store<u32>(out + at * 4, load<u32>(out));
}

/** Pads the rows with the dearest cost, which never beats a real column. False if out of range. */
function writeCosts(room: usize, table: usize, rows: u32, columns: u32, mask: u32): bool {
  const stride = ((columns + 3) & ~3) * 4;
  const limit = f32x4.splat(LIMIT);
  const scale = f32x4.splat(SCALE);
  const low = i32x4.splat(mask);
  const dearest = i32x4.splat(DEAREST);
  let inRange = i32x4.splat(-1);
  for (let at: u32 = 0; at < stride; at += 16) {
    const a = table + load<u32>(room + at, COLUMN_OFFSETS);
    const b = table + load<u32>(room + at, COLUMN_OFFSETS + 4);
    const c = table + load<u32>(room + at, COLUMN_OFFSETS + 8);
    const d = table + load<u32>(room + at, COLUMN_OFFSETS + 12);
    const isSpare = i32x4.gt_s(i32x4(1, 2, 3, 4), i32x4.splat(columns - at / 4));
    const padding = v128.and(isSpare, dearest);
    for (let row: u32 = 0, cell = room + at; row < rows; row++, cell += stride) {
      const offset = load<u32>(room + row * 4, ROW_OFFSETS);
      let four = v128.load32_zero(a + offset);
      four = v128.load32_lane(b + offset, four, 1);
      four = v128.load32_lane(c + offset, four, 2);
      four = v128.load32_lane(d + offset, four, 3);
      inRange = v128.and(inRange, f32x4.le(f32x4.abs(four), limit));
      const cost = i32x4.sub(
        i32x4.splat(DEAREST / 2),
        i32x4.trunc_sat_f32x4_s(f32x4.mul(four, scale)),
      );
      v128.store(cell, i32x4.max_u(v128.andnot(cost, low), padding), COSTS);
    }
    v128.store(room + at, i32x4.splat(0), PRICES);
    v128.store(room + at, i32x4.splat(-1), OWNERS);
  }
  return i32x4.all_true(inRange);
}

/** Gives `row` a column, along the shortest path to a free one. */
function addRow(room: usize, row: u32, stride: u32, mask: u32): void {
  const end = room + stride;
  const high = i32x4.splat(~mask);
  const four = i32x4.splat(4);
  const first = i32x4(0, 1, 2, 3);
  let nearest = i32x4.splat(-1);
  let columns = first;
  let at = room;
  let costs = room + row * stride;
  do {
    const distance = i32x4.add(v128.load(costs, COSTS), v128.load(at, PRICES));
    v128.store(at, distance, DISTANCES);
    v128.store(at, columns, SETTLED);
    nearest = i32x4.min_u(nearest, v128.or(distance, columns));
    columns = i32x4.add(columns, four);
    costs += 16;
    at += 16;
  } while (at < end);

  let key = leastUnsigned(nearest);
  let column = key & mask;
  let owner = load<i32>(room + column * 4, OWNERS);
  if (owner < 0) {
    store<u32>(room + column * 4, row, OWNERS);
    return;
  }
  let step: u32 = 0;
  do {
    store<u32>(room + ++step * 4, column, COLUMN_OF_STEP);
    costs = room + owner * stride;
    const paid = load<u32>(costs + column * 4, COSTS) + load<u32>(room + column * 4, PRICES);
    const offset = i32x4.splat((key & ~mask) - paid + step);
    const reached = i32x4.splat(column);
    nearest = i32x4.splat(-1);
    at = room;
    do {
      const through = i32x4.add(i32x4.add(v128.load(costs, COSTS), v128.load(at, PRICES)), offset);
      const distance = i32x4.min_u(through, v128.load(at, DISTANCES));
      v128.store(at, distance, DISTANCES);
      // A column's tag is its index until it is settled, and all ones from then on.
      let tags = v128.load(at, SETTLED);
      tags = v128.or(tags, i32x4.eq(tags, reached));
      v128.store(at, tags, SETTLED);
      nearest = i32x4.min_u(nearest, v128.or(v128.and(distance, high), tags));
      costs += 16;
      at += 16;
    } while (at < end);
    key = leastUnsigned(nearest);
    column = key & mask;
    owner = load<i32>(room + column * 4, OWNERS);
  } while (owner >= 0);

  const length = i32x4.splat(key & ~mask);
  for (at = room; at < end; at += 16) {
    const distance = i32x4.min_u(v128.and(v128.load(at, DISTANCES), high), length);
    v128.store(at, i32x4.add(v128.load(at, PRICES), i32x4.sub(length, distance)), PRICES);
  }
  for (step = load<u32>(room + column * 4, DISTANCES) & mask; step > 0; ) {
    const previous = load<u32>(room + step * 4, COLUMN_OF_STEP);
    store<u32>(room + column * 4, load<u32>(room + previous * 4, OWNERS), OWNERS);
    column = previous;
    step = load<u32>(room + column * 4, DISTANCES) & mask;
  }
  store<u32>(room + column * 4, row, OWNERS);
}

export function assign(
  room: usize,
  table: usize,
  width: u32,
  rowMembers: usize,
  rows: u32,
  columnMembers: usize,
  columns: u32,
): bool {
  const isTall = rows > columns;
  const fewer = min(rows, columns);
  const more = max(rows, columns);
  writeOffsets(room + (isTall ? COLUMN_OFFSETS : ROW_OFFSETS), rowMembers, rows, width * 4);
  writeOffsets(room + (isTall ? ROW_OFFSETS : COLUMN_OFFSETS), columnMembers, columns, 4);
  const mask = u32.MAX_VALUE >>> clz((more - 1) | 3);
  if (!writeCosts(room, table, fewer, more, mask)) return false;
  for (let row: u32 = 0; row < fewer; row++) addRow(room, row, ((more + 3) & ~3) * 4, mask);
  for (let at: u32 = 0; at < more; at++) {
    const owner = load<i32>(room + at * 4, OWNERS);
    if (isTall) store<i32>(room + at * 4, owner);
    else if (owner >= 0) store<u32>(room + owner * 4, at);
  }
  return true;
}
