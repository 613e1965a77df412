import type { EncodedText } from "@clsts/scorers";

const VECTORS_A_SLAB = 128;

/** The weighted mean of the words' vectors, of unit length. Empty if no word has one. */
export function meanVector({ words }: EncodedText): Float32Array {
  const size = words.find(({ vector }) => vector)?.vector?.length ?? 0;
  const mean = zeros(size);
  for (const { vector, weight } of words) {
    if (vector) addScaled(mean, vector, weight);
  }
  const length = Math.sqrt(dot(mean, mean)) || 1;
  for (let at = 0; at < size; at++) mean[at] /= length;
  return mean;
}

let slab = new Float32Array(0);

/** A buffer for each vector would cost more than filling it. */
function zeros(size: number): Float32Array {
  if (slab.length < size) slab = new Float32Array(VECTORS_A_SLAB * size);
  const vector = slab.subarray(0, size);
  slab = slab.subarray(size);
  return vector;
}

function addScaled(sum: Float32Array, vector: Float32Array, weight: number): void {
  const { length } = sum;
  for (let at = 0; at < length; at++) sum[at] += weight * vector[at];
}

/** Four sums, so that no addition waits for the one before it. */
export function dot(a: Float32Array, b: Float32Array): number {
  const length = Math.min(a.length, b.length);
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  let at = 0;
  for (; at + 4 <= length; at += 4) {
    first += a[at] * b[at];
    second += a[at + 1] * b[at + 1];
    third += a[at + 2] * b[at + 2];
    fourth += a[at + 3] * b[at + 3];
  }
  for (; at < length; at++) first += a[at] * b[at];
  return first + second + third + fourth;
}
