// Nearly half of the cells of two sentences are between words such as "the" and "und". An entry that
// keeps coming gets a seat on its side, and its products with the other side's seats are kept.

import { stridedProducts } from "../../../kernels/assembly/dot-products";
import {
  BAG_PRODUCTS,
  COMMON_PRODUCTS,
  SCRATCH,
  SEAT_COUNTS,
  SEATED,
  STANDINGS,
} from "../../../kernels/assembly/words/room";
import {
  BAG_ENTRIES,
  BAG_PLACES,
  ENTRIES,
  SEATS,
  VECTORS,
} from "../../../kernels/src/words/layout";

/** An entry's standing counts its uses up to this many. From here on it is this plus its seat. */
const USES = 8;

// Lists in `SCRATCH`, with an int32 for each distinct entry of a bag.
const LIST = 132 * 4;
const OLD_ORDER = SCRATCH;
const NEW_PLACES = SCRATCH + LIST;
/** One for each side: its common entries' seats, in bytes. */
const OWN_SEATS = SCRATCH + LIST * 2;

function standingAt(side: i32, entry: i32): i32 {
  return STANDINGS + (side * ENTRIES + entry) * 2;
}

function takeSeat(side: i32, entry: i32, depth: i32): void {
  const seat = load<i32>(SEAT_COUNTS + side * 4);
  const others = load<i32>(SEAT_COUNTS + (1 - side) * 4);
  const own = SEATED + (side * SEATS + seat) * 4;
  store<i32>(own, entry);
  store<i32>(SEAT_COUNTS + side * 4, seat + 1);
  store<u16>(standingAt(side, entry), USES + seat);
  const out = COMMON_PRODUCTS + seat * (side === 0 ? SEATS * 4 : 4);
  if (side === 0) stridedProducts(out, 0, VECTORS, depth, own, 1, SEATED + SEATS * 4, others);
  else stridedProducts(out, SEATS * 4, VECTORS, depth, SEATED, others, own, 1);
}

function countUses(bag: i32, side: i32, depth: i32): void {
  for (let at = 0; at < load<i32>(bag, 4) && load<i32>(SEAT_COUNTS + side * 4) < SEATS; at++) {
    const entry = load<i32>(bag + at * 4, BAG_ENTRIES);
    const standing = <i32>load<u16>(standingAt(side, entry));
    if (standing === USES - 1) takeSeat(side, entry, depth);
    else if (standing < USES) store<u16>(standingAt(side, entry), standing + 1);
  }
}

/** Moves a bag's common entries to its front, and counts them. */
function putCommonFirst(bag: i32, side: i32): i32 {
  const distinct = load<i32>(bag, 4);
  const seats = OWN_SEATS + side * LIST;
  for (let at = 0; at < distinct * 4; at += 16)
    v128.store(OLD_ORDER + at, v128.load(bag + at, BAG_ENTRIES));
  let common = 0;
  for (let at = 0; at < distinct; at++) {
    const entry = load<i32>(OLD_ORDER + at * 4);
    const seat = <i32>load<u16>(standingAt(side, entry)) - USES;
    // The rare ones fill the list from its end.
    const place = common + ((seat >> 31) & (distinct - 1 - at));
    store<i32>(bag + place * 4, entry, BAG_ENTRIES);
    store<i32>(NEW_PLACES + at * 4, place);
    store<i32>(seats + common * 4, seat * 4);
    common += i32(seat >= 0);
  }
  v128.store(seats + common * 4, i32x4.splat(0));
  for (let at = bag, end = bag + load<i32>(bag) * 4; at < end; at += 4)
    store<i32>(at, load<i32>(NEW_PLACES + load<i32>(at, BAG_PLACES) * 4), BAG_PLACES);
  return common;
}

/** Four columns at a time, so it may write three cells too many in each row. */
function recallProducts(stride: i32, rows: i32, columns: i32): void {
  // The last columns go first, as what they write too many may lie in the next row.
  for (let at = ((columns - 1) & ~3) * 4; at >= 0; at -= 16) {
    const a = load<i32>(OWN_SEATS + LIST + at);
    const b = load<i32>(OWN_SEATS + LIST + at, 4);
    const c = load<i32>(OWN_SEATS + LIST + at, 8);
    const d = load<i32>(OWN_SEATS + LIST + at, 12);
    for (let row = 0, out = BAG_PRODUCTS + at; row < rows; row++, out += stride) {
      const kept = COMMON_PRODUCTS + load<i32>(OWN_SEATS + row * 4) * SEATS;
      let four = v128.load32_zero(kept + a);
      four = v128.load32_lane(kept + b, four, 1);
      four = v128.load32_lane(kept + c, four, 2);
      v128.store(out, v128.load32_lane(kept + d, four, 3));
    }
  }
}

/**
 * Fills `BAG_PRODUCTS` as `memberProducts` would, to the bit. The bags' entries get another order,
 * which their places follow and their repeats do not.
 */
export function multiplyBags(ours: i32, theirs: i32, depth: i32): void {
  countUses(ours, 0, depth);
  countUses(theirs, 1, depth);
  const top = putCommonFirst(ours, 0);
  const left = putCommonFirst(theirs, 1);
  const height = load<i32>(ours, 4);
  const width = load<i32>(theirs, 4);
  const rows = ours + BAG_ENTRIES;
  const columns = theirs + BAG_ENTRIES;
  const stride = width * 4;
  recallProducts(stride, top, left);
  const right = BAG_PRODUCTS + left * 4;
  stridedProducts(right, stride, VECTORS, depth, rows, top, columns + left * 4, width - left);
  const bottom = BAG_PRODUCTS + top * stride;
  stridedProducts(bottom, stride, VECTORS, depth, rows + top * 4, height - top, columns, width);
}
