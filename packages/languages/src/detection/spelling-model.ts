/** A power of two. At a byte a weight, a language takes 8 kB. */
export const BUCKETS = 8192;
const LONGEST_NGRAM = 4;

/** Weights are stored as the characters from # to [, none of which a string has to escape. */
const ZERO_CODE = 63;
const MAXIMUM_STEPS = 28;
const STEP = 1 / 12;

/** The buckets of a word and of its character n-grams, by FNV-1a. Spaces mark its ends. */
export function featuresOf(word: string): number[] {
  const marked = ` ${word} `;
  const features: number[] = [];
  for (let start = 0; start < marked.length - 1; start++) {
    const last = start === 0 ? marked.length : Math.min(marked.length, start + LONGEST_NGRAM);
    let hash = 0x811c9dc5 | 0;
    for (let end = start + 1; end <= last; end++) {
      hash = Math.imul(hash ^ marked.charCodeAt(end - 1), 0x01000193);
      if (end - start > LONGEST_NGRAM && end < last) continue;
      features.push((hash ^ (hash >>> 15)) & (BUCKETS - 1));
    }
  }
  return features;
}

/** Turns scores into probabilities, in place. */
export function softmax(scores: Float64Array): Float64Array {
  let most = -Infinity;
  let total = 0;
  for (let at = 0; at < scores.length; at++) most = Math.max(most, scores[at]);
  for (let at = 0; at < scores.length; at++) {
    scores[at] = Math.exp(scores[at] - most);
    total += scores[at];
  }
  for (let at = 0; at < scores.length; at++) scores[at] /= total;
  return scores;
}

export function encodeWeight(weight: number): string {
  const steps = Math.max(-MAXIMUM_STEPS, Math.min(MAXIMUM_STEPS, Math.round(weight / STEP)));
  return String.fromCharCode(ZERO_CODE + steps);
}

/** The sum of some features' weights, read straight from the string that stores a language. */
export function sumWeights(stored: string, features: readonly number[]): number {
  let steps = 0;
  for (let at = 0; at < features.length; at++) steps += stored.charCodeAt(features[at]) - ZERO_CODE;
  return steps * STEP;
}
