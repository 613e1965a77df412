// Checks of the bounds. One that is too low makes exact search lose matches with no error.
import { createMatrix, type Matrix, transpose } from "@clsts/kernels";
import type { EncodedText } from "../encoder.js";
import type { Relaxation } from "../scorer.js";
import { clampCosine, cosineSimilarities } from "../similarities.js";
import { raiseToSpelling } from "../weighted.js";
import { type Pair, wordedPairs } from "./sample.js";
import { type Check, demand, forEachPair, ROUNDING } from "./trial.js";

const GAIN_STEPS = 200;
/** Search rounds cosines up, so a bound has to hold for gains that are too high as well. */
const EXCESSES = [0, 0.01, 0.3];

export const checkUpperBound: Check = (start) => {
  const { scorer, sample } = start();
  forEachPair(wordedPairs(sample), (pair) => {
    if (!scorer.upperBound) return;
    const [bound, score] = [scorer.upperBound(...pair), scorer.score(...pair)];
    if (score !== null) demandAbove("upperBound", bound, score);
  });
};

export const checkRelaxation: Check = (start) => {
  const { scorer, sample } = start();
  const { relaxation } = scorer;
  if (!relaxation) return;
  for (let step = 1; step <= GAIN_STEPS; step++) {
    const [lower, higher] = [(step - 1) / GAIN_STEPS, step / GAIN_STEPS];
    demand(
      relaxation.gain(lower) <= relaxation.gain(higher),
      `gain() falls from ${lower} to ${higher}.`,
    );
  }
  forEachPair(wordedPairs(sample), (pair) => {
    const score = scorer.score(...pair);
    if (score === null) return;
    for (const excess of EXCESSES) demandRelaxed(relaxation, pair, score, excess);
  });
};

function demandRelaxed(relaxation: Relaxation, pair: Pair, score: number, excess: number): void {
  const [source, target] = pair.map((text) => weighedWords(relaxation, text));
  const [rows, columns] = [source.length, target.length];
  demand(rows > 0 && columns > 0, `weights() gave a text only zeros, yet its score is ${score}.`);

  const cosines = cosineSimilarities(...pair);
  if (relaxation.spelling) raiseToSpelling(cosines, ...pair);
  const gains = createMatrix(rows, columns);
  gains.data.set(
    source.flatMap((row) =>
      target.map((column) => {
        const cosine = cosines.data[row.index * cosines.columns + column.index];
        return relaxation.gain(Math.max(0, clampCosine(cosine + excess)));
      }),
    ),
  );

  const means = [meanBestGain(gains, source), meanBestGain(transpose(gains), target)] as const;
  demandAbove("bound", relaxation.bound(...means, rows, columns), score);
  const tighter = relaxation.tighten?.(gains, ...pair, score - ROUNDING);
  if (tighter !== undefined) demandAbove("tighten", tighter, score);
}

function weighedWords(relaxation: Relaxation, text: EncodedText) {
  return Array.from(relaxation.weights(text), (weight, index) => ({ weight, index })).filter(
    ({ weight }) => weight > 0,
  );
}

function meanBestGain({ columns, data }: Matrix, words: readonly { weight: number }[]): number {
  let [sum, total] = [0, 0];
  for (const [row, { weight }] of words.entries()) {
    sum += weight * Math.max(...data.subarray(row * columns, (row + 1) * columns));
    total += weight;
  }
  return sum / total;
}

function demandAbove(method: string, bound: number, score: number): void {
  demand(bound >= score - ROUNDING, `${method}() gave ${bound}, below the score of ${score}.`);
}
