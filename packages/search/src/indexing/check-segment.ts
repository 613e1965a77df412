// A checksum reveals accidents, but not a faulty writer. Kernels trust these arrays blindly.
import { MOST_WORDS } from "@clsts/scorers";
import { longestOf } from "../shortlist/flat-texts.js";
import type { Segment } from "./segment.js";

/** A unit vector's parts, and a mean of associations, may be this far above 1 by rounding. */
const ABOUT_ONE = 1.001;
/** Search takes square roots of weights in float32. */
const WEIGHTS = [1e-30, 1e30] as const;

/** The part of a segment that contradicts the rest, if any. `vectors` are the rows end to end. */
export function findFault(segment: Segment, vectors: Float32Array): string | undefined {
  const { flat, texts, ids, lines, hubness } = segment;
  const count = lines.length;
  const words = flat.weights.length;
  const checks = {
    texts: () => areOffsets(texts.starts, count, texts.bytes.length),
    ids: () => areOffsets(ids.starts, count, ids.bytes.length),
    "line numbers": () => !lines.includes(0),
    tokens: () =>
      areOffsets(flat.starts, count, flat.members.length) &&
      longestOf(flat) <= MOST_WORDS &&
      areWithin(flat.members, 0, words - 1),
    "word ids": () => flat.ids.length === words && areWithin(flat.ids, -1, Infinity),
    weights: () => areWithin(flat.weights, ...WEIGHTS),
    vectors: () =>
      vectors.length === words * flat.dimensions &&
      (words > 0 || flat.dimensions === 0) &&
      areWithin(vectors, -ABOUT_ONE, ABOUT_ONE),
    trigrams: () =>
      areOffsets(flat.trigramStarts, words, flat.trigrams.length) &&
      areWithin(flat.trigrams, 0, Infinity),
    "hubness values": () =>
      !hubness || (hubness.length === count && areWithin(hubness, 0, ABOUT_ONE)),
  };
  return Object.entries(checks).find(([, holds]) => !holds())?.[0];
}

function areOffsets(starts: Int32Array, count: number, end: number): boolean {
  if (starts.length !== count + 1 || starts[0] !== 0 || starts[count] !== end) return false;
  for (let at = 0; at < count; at++) if (starts[at] > starts[at + 1]) return false;
  return true;
}

/** NaN is within no range. */
function areWithin(values: ArrayLike<number>, least: number, most: number): boolean {
  for (let at = 0; at < values.length; at++) {
    if (!(values[at] >= least && values[at] <= most)) return false;
  }
  return true;
}
