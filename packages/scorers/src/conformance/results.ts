// Checks of what each method gives. The guard around the scorer already refuses wrong types and NaN.
import type { Token } from "@clsts/text";
import type { EncodedText } from "../encoder.js";
import { wordedPairs } from "./sample.js";
import { type Check, demand, forEachPair, ROUNDING } from "./trial.js";

export const checkScores: Check = (start) => {
  const { scorer, sample } = start();
  forEachPair(sample.ordinary, (pair) => scorer.score(...pair));
  const scoresAny = sample.ordinary.some((pair) => scorer.score(...pair) !== null);
  demand(scoresAny, "score() gave null for every pair of known words.");
};

export const checkEmpty: Check = (start) => {
  const { scorer, sample } = start();
  forEachPair(sample.empty, (pair) => {
    const score = scorer.score(...pair);
    demand(score === null, `score() gave ${score}, but a text with no words gets null.`);
  });
};

export const checkUnknown: Check = (start) => {
  const { scorer, sample } = start();
  forEachPair(sample.unknown, (pair) => scorer.score(...pair));
};

export const checkLinks: Check = (start) => {
  const { scorer, sample } = start();
  forEachPair(wordedPairs(sample), ([source, target]) => {
    if (!scorer.explain || scorer.score(source, target) === null) return;
    for (const link of scorer.explain(source, target)) {
      demand(
        has(source, link.source),
        `A link's source "${link.source.text}" is no token of the source.`,
      );
      demand(
        has(target, link.target),
        `A link's target "${link.target.text}" is no token of the target.`,
      );
      demandSimilarity(link.similarity);
    }
  });
};

export const checkSimilarities: Check = (start) => {
  const { scorer, sample } = start();
  forEachPair(wordedPairs(sample), (pair) => {
    for (const value of scorer.similarities?.(...pair).data ?? []) demandSimilarity(value);
  });
};

function has({ tokens }: EncodedText, { text, start, end }: Token): boolean {
  return tokens.some((token) => token.text === text && token.start === start && token.end === end);
}

function demandSimilarity(value: number): void {
  demand(Math.abs(value) <= 1 + ROUNDING, `A similarity is ${value}, outside -1 to 1.`);
}
