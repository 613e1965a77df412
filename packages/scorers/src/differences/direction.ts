import type { Word } from "../encoder.js";
import { SHIPPED_SPACE } from "./space.js";

/** A learned direction. Its values are signed bytes of one scale, in base 64. */
export interface Direction {
  readonly scale: number;
  readonly weights: string;
}

/** Gives how far a known word lies along the direction, or `undefined` in another space. */
export function projector(direction: Direction): (word: Word) => number | undefined {
  let weights: Float64Array | undefined;
  return (word) => {
    const vector = learnedVector(word);
    if (!vector) return undefined;
    weights ??= decodeWeights(direction.weights);
    let sum = 0;
    for (let at = 0; at < weights.length; at++) sum += weights[at] * vector[at];
    return direction.scale * sum;
  };
}

/** From signed bytes in base 64, to floats that need no converting in a product. */
export function decodeWeights(base64: string): Float64Array {
  return new Float64Array(Int8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
}

/** Writes a vector's dot product with the start of each row. The rows come in fours. */
export function multiplyRows(
  out: Float64Array,
  rows: readonly Float64Array[],
  vector: Float32Array,
): void {
  // Each sum waits for its last addition, so four at once take little longer than one.
  for (let next = 0; next < rows.length; next += 4) {
    const first = rows[next];
    const second = rows[next + 1];
    const third = rows[next + 2];
    const fourth = rows[next + 3];
    let firstSum = 0;
    let secondSum = 0;
    let thirdSum = 0;
    let fourthSum = 0;
    for (let at = 0; at < vector.length; at++) {
      const value = vector[at];
      firstSum += first[at] * value;
      secondSum += second[at] * value;
      thirdSum += third[at] * value;
      fourthSum += fourth[at] * value;
    }
    out[next] = firstSum;
    out[next + 1] = secondSum;
    out[next + 2] = thirdSum;
    out[next + 3] = fourthSum;
  }
}

/** A word's vector, if it is one of those that the directions were learned for. */
export function learnedVector({ known, vector, space }: Word): Float32Array | null {
  return known && space === SHIPPED_SPACE ? vector : null;
}
