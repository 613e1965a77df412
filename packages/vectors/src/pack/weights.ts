import { inputError } from "@clsts/errors";
import type { Pack } from "./pack.js";

/** A byte then spans the weights from 1 to about 1,600, in steps of 3%. */
const STEPS_PER_DOUBLING = 24;
const LARGEST_CODE = 255;

/** A weight outside the range gets the nearest one within it. */
export function encodeWeight(weight: number): number {
  const code = Math.round(STEPS_PER_DOUBLING * Math.log2(weight));
  return Math.max(0, Math.min(LARGEST_CODE, code));
}

const WEIGHTS = Array.from(
  { length: LARGEST_CODE + 1 },
  (_, code) => 2 ** (code / STEPS_PER_DOUBLING),
);

export function decodeWeight(code: number): number {
  return WEIGHTS[code];
}

/** The weights of some of a pack's words, for another pack of them. Undefined unless each has one. */
export function storedWeights(pack: Pack, words: readonly string[]): Float32Array | undefined {
  const weights = words.flatMap((word) => pack.weightAt(pack.indexOf(word)) ?? []);
  return words.length > 0 && weights.length === words.length
    ? Float32Array.from(weights)
    : undefined;
}

export function checkWeights(weights: Float32Array, words: readonly string[]): void {
  if (weights.length !== words.length) {
    const sizes = `There are ${weights.length} weights for ${words.length} words`;
    throw inputError("CLSTS_INVALID_OPTION", `${sizes}. Give one for each.`);
  }
  const row = weights.findIndex((weight) => !(weight > 0 && Number.isFinite(weight)));
  if (row < 0) return;
  const message = `The weight of "${words[row]}" is ${weights[row]}. Give a positive number.`;
  throw inputError("CLSTS_INVALID_OPTION", message);
}
