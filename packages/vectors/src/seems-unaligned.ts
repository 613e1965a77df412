import type { Pack } from "./pack/pack.js";
import { VectorTable } from "./vector-table.js";

type Vectors = VectorTable | Pack;

/** Across unrelated spaces, the mean cosine of words that are spelled alike is near 0. */
const MINIMUM_AGREEMENT = 0.1;
const MINIMUM_SHARED_WORDS = 50;
const MAXIMUM_COMPARED_WORDS = 5000;

/** Whether two sets of vectors of one length share many words, which are unrelated in them. */
export function seemsUnaligned(source: Vectors, target: Vectors): boolean {
  const cosines = cosinesOfSharedWords(source, target);
  const mean = cosines.reduce((sum, cosine) => sum + cosine, 0) / cosines.length;
  return cosines.length >= MINIMUM_SHARED_WORDS && mean < MINIMUM_AGREEMENT;
}

function cosinesOfSharedWords(source: Vectors, target: Vectors): number[] {
  const dot = (a: Float32Array, b: Float32Array) =>
    a.reduce((sum, value, k) => sum + value * b[k], 0);
  return firstWords(source).flatMap((word, row) => {
    const targetRow = target.indexOf(word);
    if (targetRow < 0) return [];
    const [a, b] = [vectorAt(source, row), vectorAt(target, targetRow)];
    const cosine = dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
    return Number.isNaN(cosine) ? [] : [cosine];
  });
}

function firstWords(side: Vectors): string[] {
  if (side instanceof VectorTable) return side.words.slice(0, MAXIMUM_COMPARED_WORDS);
  const length = Math.min(side.size, MAXIMUM_COMPARED_WORDS);
  return Array.from({ length }, (_, row) => side.wordAt(row));
}

function vectorAt(side: Vectors, row: number): Float32Array {
  if (!(side instanceof VectorTable)) return side.vectorAt(row);
  return side.vectors.data.subarray(row * side.dimensions, (row + 1) * side.dimensions);
}
