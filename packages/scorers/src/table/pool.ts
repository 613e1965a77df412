import { HAS_VECTOR } from "@clsts/kernels/internal";
import type { EncodedText } from "../encoder.js";
import { isSentence } from "../pairing/word-pairer.js";
import { entriesOf } from "./text-entries.js";
import { wordTable } from "./word-table.js";

/**
 * Writes the sum of a text's vectors by the roots of their words' weights. The length of `out` is a
 * multiple of 32, and a longer vector is left out.
 */
export function poolText(out: Float32Array, text: EncodedText): void {
  const { count, entries } = entriesOf(text);
  const table = wordTable();
  const { done, weights, views } = table;
  const { source: members, target: bounds, closest: roots, scratch: sum, vectors } = views;
  let isHeld = table.depth === out.length && isSentence(count);
  for (let at = 0; at < count && isHeld; at++) {
    isHeld = (done[entries[at]] & HAS_VECTOR) !== 0;
    members[at] = entries[at];
    roots[at] = Math.sqrt(weights[entries[at]]);
  }
  if (!isHeld) {
    out.fill(0);
    for (const entry of entries.subarray(0, count))
      add(out, table.vectorOf(entry), Math.fround(Math.sqrt(weights[entry])));
    return;
  }
  bounds[0] = 0;
  bounds[1] = count;
  table.kernels.sparseProduct(
    sum.byteOffset,
    vectors.byteOffset,
    out.length,
    bounds.byteOffset,
    members.byteOffset,
    roots.byteOffset,
    1,
  );
  out.set(new Float32Array(sum.buffer, sum.byteOffset, out.length));
}

/** It rounds where the kernel does. */
function add(sum: Float32Array, vector: Float32Array | null, factor: number): void {
  if (!vector || vector.length > sum.length) return;
  for (let at = 0; at < vector.length; at++) sum[at] += Math.fround(factor * vector[at]);
}
