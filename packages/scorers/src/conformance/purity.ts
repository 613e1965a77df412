// Checks that a scorer is a function of its two texts, which threads and shards rely on.
import type { Scorer } from "../scorer.js";
import { type Pair, wordedPairs } from "./sample.js";
import { type Check, demand, forEachPair } from "./trial.js";

export const checkMutation: Check = (start) => {
  const { scorer, sample } = start();
  forEachPair(wordedPairs(sample), (pair) => {
    const before = JSON.stringify(pair);
    answers(scorer, pair);
    demand(JSON.stringify(pair) === before, "The scorer changed a text, a word or a vector.");
  });
};

export const checkDeterminism: Check = (start) => {
  const { scorer, sample } = start();
  forEachPair(wordedPairs(sample), (pair) => {
    const first = answers(scorer, pair);
    demand(answers(scorer, pair) === first, "Two calls in a row gave different results.");
  });
};

export const checkOrder: Check = (start) => {
  const first = start();
  const expected = wordedPairs(first.sample).map((pair) => answers(first.scorer, pair));
  const { scorer, sample } = start();
  forEachPair(wordedPairs(sample).reverse(), (pair) => {
    demand(
      answers(scorer, pair) === expected.pop(),
      "The result depends on the pairs that came before.",
    );
  });
};

/** All that a scorer says of a pair. A method that fails is left to its own check. */
function answers(scorer: Scorer, pair: Pair): string {
  const { score, explain, similarities, upperBound, relaxation } = scorer;
  const weights = relaxation && (() => pair.map((text) => relaxation.weights(text)));
  return JSON.stringify(
    [score, explain, similarities, upperBound, weights].map((method) => {
      try {
        return method?.(...pair);
      } catch {
        return "failed";
      }
    }),
  );
}
