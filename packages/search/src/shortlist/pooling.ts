// A text as one vector, whose product with another's is a first guess at their association.
import type { Kernels } from "@clsts/kernels";
import type { Side } from "./side.js";

/** What equal directions and equal lengths add to a product. The rest, to 1, is left for stems. */
const DIRECTION = 0.54;
const LENGTH = 0.36;

/** Radians for each factor of e in length. Lengths 37 times apart point in opposite directions. */
const TURN = 0.87;

/**
 * Writes `count` texts from `first` as rows of `out`: the direction of the weighted sum of their
 * words. The last two dimensions hold a text's length instead, as an angle, since a translation is
 * about as long as its source. A text with no word is all zeros.
 */
export function poolTexts(
  out: Float32Array,
  { vectors, starts, members, roots }: Side,
  { first, count, depth }: { first: number; count: number; depth: number },
  kernels: Kernels,
): void {
  const lists = starts.byteOffset + first * 4;
  const [table, rows, weights] = [vectors.byteOffset, members.byteOffset, roots.byteOffset];
  kernels.sparseProduct(out.byteOffset, table, depth, lists, rows, weights, count);
  for (let row = 0; row < count; row++) {
    let length = 0;
    for (let at = starts[first + row]; at < starts[first + row + 1]; at++) length += roots[at];
    if (length > 0) finishRow(out, row * depth, (row + 1) * depth - 2, length);
  }
}

function finishRow(out: Float32Array, start: number, end: number, length: number): void {
  let squares = 0;
  for (let at = start; at < end; at++) squares += out[at] * out[at];
  const scale = squares > 0 ? Math.sqrt(DIRECTION / squares) : 0;
  for (let at = start; at < end; at++) out[at] *= scale;
  const angle = TURN * Math.log(length);
  out[end] = Math.sqrt(LENGTH) * Math.cos(angle);
  out[end + 1] = Math.sqrt(LENGTH) * Math.sin(angle);
}
