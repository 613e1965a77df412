// A text as one vector, whose product with another's is a first guess at their association.
import type { Kernels } from "@clsts/kernels/internal";
import { bulkOf, type Side } from "./side.js";
import type { Workspace } from "./workspace.js";

/** What equal directions and equal lengths add to a product. The rest, to 1, is left for stems. */
const DIRECTION = 0.54;
const LENGTH = 0.36;

/** Radians for each factor of e in length. Lengths 37 times apart point in opposite directions. */
const TURN = 0.87;

/** The share of the corpus at each end whose lengths count as equal. */
const EXTREME = 0.01;

/**
 * Lengths are kept within the corpus's usual ones, or a few keywords would point away from every
 * one of a corpus of paragraphs.
 */
export function findUsualBulks(out: Float32Array, corpus: Side): void {
  const all = new Float32Array(corpus.count).map((_, text) => bulkOf(corpus, text));
  const bulks = all.filter((bulk) => bulk > 0).sort();
  const skipped = Math.floor(bulks.length * EXTREME);
  out.set([bulks[skipped] ?? 1, bulks.at(-1 - skipped) ?? 1]);
}

/**
 * Writes `count` texts from `first` as rows of `out`: the direction of the weighted sum of their
 * words. The last two dimensions hold a text's length instead, as an angle, since a translation is
 * about as long as its source. A text with no word is all zeros.
 */
export function poolTexts(
  out: Float32Array,
  { side, first, count }: { side: Side; first: number; count: number },
  { depth, usualBulks: [least, most] }: Workspace,
  kernels: Kernels,
): void {
  const { vectors, starts, members, roots } = side;
  const lists = starts.byteOffset + first * 4;
  const [table, rows, weights] = [vectors.byteOffset, members.byteOffset, roots.byteOffset];
  kernels.sparseProduct(out.byteOffset, table, depth, lists, rows, weights, count);
  for (let row = 0; row < count; row++) {
    const bulk = bulkOf(side, first + row);
    const length = Math.max(least, Math.min(most, bulk));
    if (bulk > 0) finishRow(out, row * depth, (row + 1) * depth - 2, length);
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
