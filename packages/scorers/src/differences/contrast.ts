// "Dog" and "cat" are about as similar as "kid" and "niño", yet only the second two are one thing.
// Words that exclude each other lie apart along a few learned directions, and synonyms do not.
import { Projections } from "./projections.js";
import { CONTRAST } from "./salience-weights.js";

/** The log odds of a contrast, before the two words' own parts. */
const PRIOR = { base: -8.8, perSimilarity: 6 };

/** The first direction says how prone a word is to contrast, and the rest where it stands. */
export const contrastParts = /* @__PURE__ */ new Projections(CONTRAST);

/**
 * The chance that two linked entries, which `contrastParts` has stored, name different things. It
 * is 0 for a word and itself.
 */
export function contrastOf(first: number, second: number, similarity: number): number {
  const { values } = contrastParts;
  const ours = first * CONTRAST.length;
  const theirs = second * CONTRAST.length;
  let distance = 0;
  for (let at = 1; at < CONTRAST.length; at++) {
    const gap = values[ours + at] - values[theirs + at];
    distance += gap * gap;
  }
  const prior = PRIOR.base + PRIOR.perSimilarity * similarity + values[ours] + values[theirs];
  return 1 - 1 / (1 + Math.exp(prior) * (Math.exp(distance) - 1));
}
