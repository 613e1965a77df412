/** The least of four unsigned lanes. */
export function leastUnsigned(lanes: v128): u32 {
  const halves = i32x4.min_u(lanes, v128.shuffle<u32>(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(i32x4.min_u(halves, v128.shuffle<u32>(halves, halves, 1, 0, 3, 2)), 0);
}

/** The least of four signed lanes. */
export function leastSigned(lanes: v128): i32 {
  const halves = i32x4.min_s(lanes, v128.shuffle<i32>(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(i32x4.min_s(halves, v128.shuffle<i32>(halves, halves, 1, 0, 3, 2)), 0);
}

/** The highest of four float32 lanes. */
export function highestLane(lanes: v128): f32 {
  const halves = f32x4.pmax(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(f32x4.pmax(halves, v128.shuffle<f32>(halves, halves, 1, 0, 3, 2)), 0);
}

/** The sum of four float32 lanes. */
export function sumOfLanes(lanes: v128): f32 {
  const halves = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}
