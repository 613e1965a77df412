// A checksum reveals accidents, but not a faulty writer. Kernels trust these arrays blindly.
import { MAXIMUM_WORDS } from "@clsts/scorers/internal";
import { type FlatTexts, longestOf } from "../shortlist/flat-texts.js";
import type { Segment } from "./segment.js";

/** A unit vector's length, and a mean of associations, may be this far above 1 by rounding. */
const ABOUT_ONE = 1.001;
/** As in a pack. Room for a run of queries is set aside at this width, however small the file. */
const MAXIMUM_DIMENSIONS = 4096;
/** Search takes square roots of weights in float32. */
const WEIGHTS = [1e-30, 1e30] as const;

/** The part of a segment that contradicts the rest, if any. */
export function findFault({ flat, texts, ids, lines, hubness }: Segment): string | undefined {
  const count = lines.length;
  const fault = firstFailure({
    texts: () => areOffsets(texts.starts, count, texts.bytes.length),
    ids: () => areOffsets(ids.starts, count, ids.bytes.length),
    "line numbers": () => !lines.includes(0),
    "hubness values": () =>
      !hubness || (hubness.length === count && areWithin(hubness, 0, ABOUT_ONE)),
  });
  return fault ?? findFlatFault(flat, count);
}

/** The part of `flat`, which should hold `count` texts, that contradicts the rest, if any. */
export function findFlatFault(flat: FlatTexts, count: number): string | undefined {
  const { dimensions, vectors } = flat;
  const words = flat.weights.length;
  return firstFailure({
    tokens: () =>
      areOffsets(flat.starts, count, flat.members.length) &&
      longestOf(flat) <= MAXIMUM_WORDS &&
      areWithin(flat.members, 0, words - 1),
    "word ids": () => flat.ids.length === words && areWithin(flat.ids, -1, Infinity),
    weights: () => areWithin(flat.weights, ...WEIGHTS),
    vectors: () =>
      vectors.length === words &&
      (dimensions === 0 || (dimensions <= MAXIMUM_DIMENSIONS && vectors.some(Boolean))) &&
      vectors.every((row) => !row || (row.length === dimensions && isAtMostUnit(row))),
    trigrams: () =>
      areOffsets(flat.trigramStarts, words, flat.trigrams.length) &&
      areWithin(flat.trigrams, 0, Infinity),
  });
}

/** The integer kernels overflow on a longer vector. */
function isAtMostUnit(vector: Float32Array): boolean {
  let squares = 0;
  for (let at = 0; at < vector.length; at++) squares += vector[at] * vector[at];
  return squares <= ABOUT_ONE ** 2;
}

function firstFailure(checks: Record<string, () => boolean>): string | undefined {
  return Object.entries(checks).find(([, holds]) => !holds())?.[0];
}

export function areOffsets(starts: Int32Array, count: number, end: number): boolean {
  if (starts.length !== count + 1 || starts[0] !== 0 || starts[count] !== end) return false;
  for (let at = 0; at < count; at++) if (starts[at] > starts[at + 1]) return false;
  return true;
}

/** NaN is within no range. */
export function areWithin(values: ArrayLike<number>, least: number, most: number): boolean {
  for (let at = 0; at < values.length; at++) {
    if (!(values[at] >= least && values[at] <= most)) return false;
  }
  return true;
}
