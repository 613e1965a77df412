import { type Pack, VectorTable } from "@clsts/vectors";
import { inputError } from "../errors.js";
import { warn } from "../output/messages.js";

export type Vectors = VectorTable | Pack;

/** Across unrelated spaces, the mean cosine of words that are spelled alike is near 0. */
const MINIMUM_AGREEMENT = 0.1;
const MINIMUM_SHARED_WORDS = 50;
const MAXIMUM_COMPARED_WORDS = 5000;

/** Refuses two sets of vectors that cannot be in one space, and warns of two that seem not to be. */
export function checkAlignment(source: Vectors, target: Vectors): void {
  const advice = 'Give aligned vectors as --from and --to, or fit a --mapping with "clsts map".';
  if (source.dimensions !== target.dimensions) {
    const sizes = `${source.dimensions} and ${target.dimensions} dimensions`;
    throw inputError(
      "CLSTS_SPACE_MISMATCH",
      `The two sides' vectors have ${sizes}, so they are not in one space. ${advice}`,
    );
  }
  if (source === target) return;
  const cosines = cosinesOfSharedWords(source, target);
  const mean = cosines.reduce((sum, cosine) => sum + cosine, 0) / cosines.length;
  if (cosines.length < MINIMUM_SHARED_WORDS || mean >= MINIMUM_AGREEMENT) return;
  warn(
    `The two sides' vectors do not seem to be aligned: the words that both have are unrelated in them. ${advice}`,
  );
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
