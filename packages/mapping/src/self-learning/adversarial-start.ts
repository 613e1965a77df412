import { createMatrix, type Matrix } from "@clsts/kernels";
import { rowOf } from "../rows.js";
import { normalizeRows } from "../unit-vectors.js";
import { trainAdversarially } from "./adversarial-training.js";
import { anneal, type Schedule } from "./annealing.js";
import { clusterCloud } from "./clouds.js";
import { leadingComponents } from "./components.js";
import { bothWays, meanCosine } from "./matches.js";
import { polarFactor } from "./polar.js";
import { matchesUnder, type UnsupervisedStart } from "./start.js";

const RUNS = 12;
/** A run draws each word about 16 times. */
const WORDS_PER_STEP = 4;
const TRAINED_DIMENSIONS = 24;
const REFINED_DIMENSIONS = 60;
const REFINEMENT: Schedule = { steps: 24, sharpness: [2.5, 4], rarityCost: 4, mapOf: polarFactor };

/**
 * Several short runs of adversarial training, of which the one whose CSLS translations have the
 * highest mean cosine is taken (Conneau et al. 2018).
 *
 * The paper's runs are far longer, and begin from the vectors' own axes. Each of these begins by
 * laying principal axes on one another, with random signs. It is refined before it is judged,
 * since until then the mean cosine does not tell a good run from a bad one.
 */
export const adversarialStart: UnsupervisedStart = {
  words: 4000,
  steps: RUNS * REFINEMENT.steps,
  findPairs(source, target, { random, advance }) {
    const [from, to] = [source, target].map((side) => leadingComponents(side, REFINED_DIMENSIONS));
    const [sourceCloud, targetCloud] = [from, to].map((side) => clusterCloud(side, random));
    const width = Math.min(TRAINED_DIMENSIONS, from.columns, to.columns);
    const [fake, real] = [from, to].map((side) => normalizeRows(resized(side, side.rows, width)));
    const training = { steps: Math.ceil(source.rows / WORDS_PER_STEP), random };

    const runs = Array.from({ length: RUNS }, () => {
      const trained = trainAdversarially(fake, real, randomSigns(width, random), training);
      const start = resized(trained, from.columns, to.columns);
      const cross = anneal(sourceCloud, targetCloud, start, REFINEMENT, () => advance(1));
      return matchesUnder(polarFactor(cross), from, to);
    });
    return bothWays(runs.sort((a, b) => meanCosine(b.forward) - meanCosine(a.forward))[0]);
  },
};

function randomSigns(size: number, random: () => number): Matrix {
  const signs = createMatrix(size, size);
  for (let axis = 0; axis < size; axis++) signs.data[axis * size + axis] = random() < 0.5 ? -1 : 1;
  return signs;
}

/** Cut, or padded with zeros. */
function resized(matrix: Matrix, rows: number, columns: number): Matrix {
  const result = createMatrix(rows, columns);
  for (let row = 0; row < Math.min(rows, matrix.rows); row++) {
    rowOf(result, row).set(rowOf(matrix, row).subarray(0, columns));
  }
  return result;
}
