// A word's vector from a pack: to the bit, that of `decodeRow` in `@clsts/vectors`, or of
// `guessVector` in `src/encoders`, which has the reasons for its steps.
import { SCRATCH } from "../../../kernels/assembly/words/room";
import { findWord, HEAD, matchPrefix, Pack } from "./pack";
import { continuesLetter, nextLetter, unitsBetween } from "./utf8";

const SHORTEST_PART = 4;
const LONGEST_WORD = 64;
const MAXIMUM_RELATIVES = 4;

// A stem is a count of rows, and then the rows.
const WHOLE = SCRATCH;
const TRIED = SCRATCH + 32;
const TAIL = SCRATCH + 64;
const ROW = SCRATCH + 96;

function scale(vector: i32, dimensions: i32, squares: f64): bool {
  const factor = f64x2.splat(squares > 0 ? 1 / sqrt(squares) : 0);
  for (let at = vector; at < vector + dimensions * 4; at += 8) {
    const scaled = f64x2.mul(f64x2.promote_low_f32x4(v128.load64_zero(at)), factor);
    v128.store64_lane(at, f32x4.demote_f64x2_zero(scaled), 0);
  }
  return squares > 0;
}

/** False if the vector is zero. */
export function decodeRow(out: i32, pack: Pack, row: i32): bool {
  const pairs = pack.dimensions / 2;
  const codes = pack.codes + row * pairs;
  let squares: f64 = 0;
  for (let at = 0, values = pack.values; at < pairs; at++, values += 256) {
    const pair = <i32>load<u8>(codes + at);
    const low = load<f64>(values + (pair & 15) * 8);
    const high = load<f64>(values + (pair >> 4) * 8, 128);
    store<f32>(out + at * 8, <f32>low);
    store<f32>(out + at * 8, <f32>high, 4);
    squares += low * low + high * high;
  }
  return scale(out, pack.dimensions, squares);
}

function addRow(sum: i32, pack: Pack, row: i32, share: f64): void {
  decodeRow(ROW, pack, row);
  for (let at = 0; at < pack.dimensions * 4; at += 8) {
    const own = f64x2.mul(f64x2.promote_low_f32x4(v128.load64_zero(ROW + at)), f64x2.splat(share));
    const total = f64x2.add(f64x2.promote_low_f32x4(v128.load64_zero(sum + at)), own);
    v128.store64_lane(sum + at, f32x4.demote_f64x2_zero(total), 0);
  }
}

/** Writes the stem of a word, and returns its length in bytes. */
function findStem(stem: i32, pack: Pack, start: i32, end: i32): i32 {
  const bytes = start < end ? matchPrefix(stem, MAXIMUM_RELATIVES, pack, start, end) : 0;
  if (unitsBetween(start, start + bytes) < HEAD) {
    store<i32>(stem, 0);
    return 0;
  }
  const own = findWord(pack, start, start + bytes);
  if (own >= 0) store<i64>(stem, ((<i64>own) << 32) | 1);
  return bytes;
}

/** Returns the row of a compound's first part, with the stem of its second in `TAIL`, or else -1. */
function splitCompound(pack: Pack, start: i32, end: i32, endOfStem: i32): i32 {
  if (unitsBetween(endOfStem, end) < SHORTEST_PART) return -1;
  let best = -1;
  let length = unitsBetween(start, endOfStem);
  let explained = length + 1;
  for (let cut = endOfStem; length >= SHORTEST_PART; length--) {
    const head = findWord(pack, start, cut);
    for (let from = cut; head >= 0 && from <= nextLetter(cut); from = nextLetter(from)) {
      const tail = unitsBetween(from, from + findStem(TRIED, pack, from, end));
      if (length + tail <= explained) continue;
      memory.copy(TAIL, TRIED, 32);
      best = head;
      explained = length + tail;
    }
    do cut--;
    while (continuesLetter(load<u8>(cut)));
  }
  return best;
}

/** For a form with no character of four bytes. `out` starts as zeros, and false says that it stays so. */
export function guessVector(out: i32, pack: Pack, start: i32, end: i32): bool {
  if (unitsBetween(start, end) > LONGEST_WORD) return false;
  const head = splitCompound(pack, start, end, start + findStem(WHOLE, pack, start, end));
  if (head >= 0) addRow(out, pack, head, 1);
  const stem = head >= 0 ? TAIL : WHOLE;
  const count = load<i32>(stem);
  for (let at = 1; at <= count; at++) addRow(out, pack, load<i32>(stem + at * 4), 1 / <f64>count);
  let squares: f64 = 0;
  for (let at = out; at < out + pack.dimensions * 4; at += 4) {
    const value = <f64>load<f32>(at);
    squares += value * value;
  }
  return scale(out, pack.dimensions, squares);
}
