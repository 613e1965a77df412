import { highestLane } from "../../../kernels/assembly/lanes";
import { BAG_PRODUCTS, SCRATCH } from "../../../kernels/assembly/words/room";
import { BAG_PLACES } from "../../../kernels/src/words/layout";
import { OURS, THEIRS } from "./bags";

const OF_ROWS = SCRATCH;
const OF_COLUMNS = SCRATCH + 132 * 4;

function writeByPlace(out: i32, bag: i32, values: i32): void {
  for (let at = 0; at < load<i32>(bag) * 4; at += 4)
    store<f32>(out + at, load<f32>(values + load<i32>(bag + at, BAG_PLACES) * 4));
}

/** Writes each word's highest similarity, or 0, for the two bags that were just linked. */
export function writeClosest(ofSource: i32, ofTarget: i32): void {
  const width = load<i32>(THEIRS, 4);
  const last = ((width - 1) & ~3) * 4;
  const inLast = i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(width - last / 4));
  for (let at = 0; at <= last; at += 16) v128.store(OF_COLUMNS + at, f32x4.splat(0));
  for (let row = 0, cells = BAG_PRODUCTS; row < load<i32>(OURS, 4); row++, cells += width * 4) {
    let best = f32x4.splat(0);
    for (let at = 0; at <= last; at += 16) {
      const four = at < last ? v128.load(cells + at) : v128.and(v128.load(cells + at), inLast);
      best = f32x4.pmax(best, four);
      v128.store(OF_COLUMNS + at, f32x4.pmax(v128.load(OF_COLUMNS + at), four));
    }
    store<f32>(OF_ROWS + row * 4, highestLane(best));
  }
  writeByPlace(ofSource, OURS, OF_ROWS);
  writeByPlace(ofTarget, THEIRS, OF_COLUMNS);
}
