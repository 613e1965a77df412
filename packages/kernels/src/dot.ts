/** The dot product of two vectors of one length, summed in order and in float64. */
export function dot(a: Float32Array, b: Float32Array | Float64Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}
