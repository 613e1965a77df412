import * as at from "./layout.js";

export type ConcordanceViews = ReturnType<typeof viewsOfConcordance>;

/** The parts of `layout.ts` that a caller writes or reads. */
export function viewsOfConcordance(buffer: ArrayBufferLike) {
  const integers = (start: number, end: number) => new Int32Array(buffer, start, (end - start) / 4);
  return {
    pairKeys: integers(at.PAIR_KEYS, at.PAIR_COUNTS),
    pairCounts: integers(at.PAIR_COUNTS, at.PAIR_CLOSEST),
    pairClosest: new Float64Array(buffer, at.PAIR_CLOSEST, at.MOST_KEYS),
    pairCells: new Float32Array(buffer, at.PAIR_CELLS, (at.PARTNER - at.PAIR_CELLS) / 4),
    partner: integers(at.PARTNER, at.TEXT_ENDS),
    textEnds: integers(at.TEXT_ENDS, at.KEYS),
    keys: integers(at.KEYS, at.SIZES),
  };
}
