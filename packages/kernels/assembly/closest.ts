import { highestLane } from "./lanes";

/** Four columns go down all the rows together. Lanes past the last column repeat it. */
export function closestWords(
  out: usize,
  table: usize,
  width: usize,
  rows: usize,
  members: usize,
  columns: usize,
): void {
  const rowSize = (rows + 3) & ~3;
  const columnSize = (columns + 3) & ~3;
  const ofColumns = out + rowSize * 8;
  const running = ofColumns + columnSize * 8;
  const one = f32x4.splat(1);
  const rowStep: f32 = 1 / <f32>rows;
  memory.fill(running, 0, rows * 32);
  for (let first: usize = 0; first < columns; first += 4) {
    const lanes = i32x4.min_u(
      i32x4.add(i32x4.splat(<i32>first), i32x4(0, 1, 2, 3)),
      i32x4.splat(<i32>columns - 1),
    );
    const places = f32x4.div(
      f32x4.add(f32x4.convert_i32x4_s(lanes), f32x4.splat(0.5)),
      f32x4.splat(<f32>columns),
    );
    const a = load<usize>(members + i32x4.extract_lane(lanes, 0) * 4) * 4;
    const b = load<usize>(members + i32x4.extract_lane(lanes, 1) * 4) * 4;
    const c = load<usize>(members + i32x4.extract_lane(lanes, 2) * 4) * 4;
    const d = load<usize>(members + i32x4.extract_lane(lanes, 3) * 4) * 4;
    let best = f32x4.splat(0);
    let placed = best;
    for (let row: usize = 0; row < rows; row++) {
      const cells = table + row * width * 4;
      let values = v128.load32_zero(cells + a);
      values = v128.load32_lane(cells + b, values, 1);
      values = v128.load32_lane(cells + c, values, 2);
      values = v128.load32_lane(cells + d, values, 3);
      const apart = f32x4.abs(f32x4.sub(places, f32x4.splat((<f32>row + 0.5) * rowStep)));
      const inPlace = f32x4.mul(values, f32x4.sub(one, apart));
      best = f32x4.pmax(best, values);
      placed = f32x4.pmax(placed, inPlace);
      const own = running + row * 32;
      v128.store(own, f32x4.pmax(v128.load(own), values));
      v128.store(own, f32x4.pmax(v128.load(own, 16), inPlace), 16);
    }
    v128.store(ofColumns + first * 4, best);
    v128.store(ofColumns + (columnSize + first) * 4, placed);
  }
  for (let row: usize = 0; row < rows; row++) {
    store<f32>(out + row * 4, highestLane(v128.load(running + row * 32)));
    store<f32>(out + (rowSize + row) * 4, highestLane(v128.load(running + row * 32, 16)));
  }
}
