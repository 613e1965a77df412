import { type Matrix, multiplyTransposed } from "@clsts/kernels";
import { pairMoments } from "../methods/moments.js";
import { rowOf, rowRange } from "../rows.js";
import { standardize } from "../unit-vectors.js";
import { leadingComponents, scaledComponents } from "./components.js";
import { bothWays, createMatcher } from "./matches.js";
import { SEARCH_STEPS, searchRotations } from "./rotation-search.js";
import { matchesUnder, PAIRED_WORDS, type UnsupervisedStart } from "./start.js";

const DIMENSIONS = 60;
/** Few enough that the guesses differ. */
const PAIRS_PER_GUESS = 120;

/**
 * A word and its translation are about equally similar to the rest of their own languages, so
 * their sorted similarities are alike (Artetxe, Labaka and Agirre 2018, section 3.2).
 *
 * Under one in a hundred such pairs is right. The paper leaves the rest to hundreds of steps of
 * induction over all words and dimensions. Here samples of the pairs begin a far cheaper search.
 */
export const similarityStart: UnsupervisedStart = {
  words: 4000,
  steps: SEARCH_STEPS,
  findPairs(source, target, context) {
    const alike = bothWays(createMatcher()(profiles(source), profiles(target)));
    const [from, to] = [source, target].map((side) => leadingComponents(side, DIMENSIONS));
    const draw = () => alike[Math.floor(context.random() * alike.length)];
    function guess(): Matrix {
      const pairs = Array.from({ length: PAIRS_PER_GUESS }, draw);
      return pairMoments({ source: from, target: to, pairs }).cross;
    }
    return bothWays(matchesUnder(searchRotations(from, to, guess, context), from, to));
  },
};

/** The sorted rows of √(XXᵀ), which is X·V·S⁻¹·Vᵀ·Xᵀ where X = U·S·Vᵀ. */
function profiles(vectors: Matrix): Matrix {
  const half = scaledComponents(standardize(rowRange(vectors, 0, PAIRED_WORDS)), 1 / 4);
  const similarities = multiplyTransposed(half, half);
  for (let row = 0; row < similarities.rows; row++) rowOf(similarities, row).sort();
  return standardize(similarities);
}
