export function dice(together: i32, count: i32, otherCount: i32): f64 {
  return <f64>(2 * min(together, min(count, otherCount))) / <f64>(count + otherCount + 1);
}
