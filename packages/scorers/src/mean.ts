import { inputError } from "@clsts/errors";
import { type EncodedText, knownWords } from "./encoder.js";
import type { Scorer } from "./scorer.js";
import { clampCosine } from "./similarities.js";

/** The cosine of the mean vectors of the two texts' known words, or `null` without any. */
export const mean: Scorer = /* @__PURE__ */ Object.freeze({
  name: "mean",
  score(source: EncodedText, target: EncodedText) {
    const first = sumOfVectors(source);
    const second = sumOfVectors(target);
    const lengths = Math.sqrt(first.square * second.square);
    return lengths > 0 ? clampCosine(dot(first.sum, second.sum) / lengths) : null;
  },
});

interface VectorSum {
  readonly sum: Float64Array;
  readonly square: number;
}

/** Exact search asks for each text's sum once for every text on the other side. */
const sums = new WeakMap<EncodedText, VectorSum>();

function sumOfVectors(text: EncodedText): VectorSum {
  const cached = sums.get(text);
  if (cached) return cached;
  const { words } = knownWords(text);
  const sum = new Float64Array(words[0]?.vector?.length ?? 0);
  for (const { vector, norm } of words) {
    for (let k = 0; vector && k < sum.length; k++) sum[k] += norm * vector[k];
  }
  const result = { sum, square: dot(sum, sum) };
  sums.set(text, result);
  return result;
}

function dot(first: Float64Array, second: Float64Array): number {
  if (first.length !== second.length) {
    const message = `Vectors of ${first.length} dimensions cannot be compared with vectors of ${second.length}.`;
    throw inputError("CLSTS_DIMENSION_MISMATCH", message);
  }
  let sum = 0;
  for (let k = 0; k < first.length; k++) sum += first[k] * second[k];
  return sum;
}
