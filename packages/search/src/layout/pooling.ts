// The sum of a text's vectors by the roots of their words' weights, as `poolRows` makes it in an arena.
import type { Word } from "@clsts/scorers";

const NONE: Float32Array = /* @__PURE__ */ new Float32Array(0);

/** Up to four vectors wait to be added in one pass: each one's table, its start there, and its factor. */
const tables = [NONE, NONE, NONE, NONE];
const starts = /* @__PURE__ */ new Int32Array(4);
const factors = /* @__PURE__ */ new Float32Array(4);
let waiting = 0;

/**
 * Writes words whose vectors are as long as `out` as one unit vector. Returns false, and leaves
 * zeros, if none has a vector.
 */
export function poolWords(out: Float32Array, words: readonly Word[]): boolean {
  out.fill(0);
  for (const { vector, weight } of words)
    if (vector) add(out, out.length, vector, 0, Math.sqrt(weight));
  return finish(out, out.length, 1);
}

function add(
  sum: Float32Array,
  end: number,
  table: Float32Array,
  start: number,
  factor: number,
): void {
  tables[waiting] = table;
  starts[waiting] = start;
  factors[waiting] = factor;
  if (++waiting === 4) flush(sum, end);
}

function flush(sum: Float32Array, end: number): void {
  for (; waiting < 4; waiting++) {
    tables[waiting] = tables[0];
    starts[waiting] = starts[0];
    factors[waiting] = 0;
  }
  const [a, b, c, d] = [tables[0], tables[1], tables[2], tables[3]];
  const [i, j, k, l] = [starts[0], starts[1], starts[2], starts[3]];
  const [p, q, r, s] = [factors[0], factors[1], factors[2], factors[3]];
  for (let at = 0; at < end; at++)
    sum[at] += p * a[i + at] + q * b[j + at] + (r * c[k + at] + s * d[l + at]);
  waiting = 0;
}

function finish(sum: Float32Array, end: number, length: number): boolean {
  if (waiting > 0) flush(sum, end);
  // They may be a whole corpus's vectors.
  tables.fill(NONE);
  let squares = 0;
  for (let at = 0; at < end; at++) squares += sum[at] * sum[at];
  if (squares === 0) return false;
  const scale = length / Math.sqrt(squares);
  for (let at = 0; at < end; at++) sum[at] *= scale;
  return true;
}
