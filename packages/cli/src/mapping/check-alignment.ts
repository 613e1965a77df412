import type { VectorTable } from "@clsts/vectors";
import { inputError } from "../errors.js";
import { warn } from "../output/messages.js";

/** Across unrelated spaces, the mean cosine of words that are spelled alike is near 0. */
const LEAST_AGREEMENT = 0.1;
const FEWEST_SHARED_WORDS = 50;
const MOST_COMPARED_WORDS = 5000;

/** Refuses two sets of vectors that cannot be in one space, and warns of two that seem not to be. */
export function checkAlignment(source: VectorTable, target: VectorTable): void {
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
  if (cosines.length < FEWEST_SHARED_WORDS || mean >= LEAST_AGREEMENT) return;
  warn(
    `The two sides' vectors do not seem to be aligned: the words that both have are unrelated in them. ${advice}`,
  );
}

function cosinesOfSharedWords(source: VectorTable, target: VectorTable): number[] {
  const { dimensions } = source;
  const rowOf = ({ vectors }: VectorTable, row: number) =>
    vectors.data.subarray(row * dimensions, (row + 1) * dimensions);
  const dot = (a: Float32Array, b: Float32Array) =>
    a.reduce((sum, value, k) => sum + value * b[k], 0);
  return source.words.slice(0, MOST_COMPARED_WORDS).flatMap((word, row) => {
    if (target.indexOf(word) < 0) return [];
    const [a, b] = [rowOf(source, row), rowOf(target, target.indexOf(word))];
    const cosine = dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
    return Number.isNaN(cosine) ? [] : [cosine];
  });
}
