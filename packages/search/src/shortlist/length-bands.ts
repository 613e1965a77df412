import { bulkOf, type Side } from "./side.js";

/** A band spans an eighth of a doubling, and the first holds the texts with no word. */
const BANDS_PER_DOUBLING = 8;
const MINIMUM_BULK = 1 / 16;
export const BANDS = 192;

export function bandOf(side: Side, text: number): number {
  const bulk = bulkOf(side, text);
  if (bulk === 0) return 0;
  const band = Math.round(BANDS_PER_DOUBLING * Math.log2(bulk / MINIMUM_BULK));
  return Math.max(1, Math.min(BANDS - 1, band));
}

/** Lists the texts in `order` from the shortest band up, and writes where each band starts. */
export function sortByLength(order: Int32Array, bandStarts: Int32Array, side: Side): void {
  const bands = new Uint8Array(side.count).map((_, text) => bandOf(side, text));
  for (let text = 0; text < side.count; text++) bandStarts[bands[text]]++;
  for (let band = 0; band < BANDS; band++) bandStarts[band + 1] += bandStarts[band];
  for (let text = side.count - 1; text >= 0; text--) order[--bandStarts[bands[text]]] = text;
}
