import { createMatrix } from "@clsts/kernels";
import { anneal, type Schedule } from "./annealing.js";
import { wordCloud } from "./clouds.js";
import { leadingComponents } from "./components.js";
import { bothWays } from "./matches.js";
import { polarFactor } from "./polar.js";
import { matchesUnder, type UnsupervisedStart } from "./start.js";

const DIMENSIONS = 80;
/** The loss weighs a direction by its variance on both sides, so the first few would rule. */
const WHITENING = 0.4;
const SCHEDULE: Schedule = {
  steps: 80,
  sharpness: [1, 4],
  rarityCost: 1,
  mapOf: (cross) => cross,
};

/**
 * An entropic Gromov-Wasserstein plan between the cosine distances, and then the rotation that fits
 * it (Alvarez-Melis and Jaakkola 2018). With unit vectors and the square loss, a cell's gain under
 * the plan Γ is X·(Xᵀ·Γ·Y)·Yᵀ, up to terms that the marginals cancel.
 *
 * The paper's uniform first plan says nothing about centred vectors, whose Xᵀ·Γ·Y is then zero.
 * The preference for words of like frequency is what breaks the tie.
 */
export const gromovStart: UnsupervisedStart = {
  words: 1000,
  steps: SCHEDULE.steps,
  findPairs(source, target, { advance }) {
    const [from, to] = [source, target].map((side) =>
      leadingComponents(side, DIMENSIONS, WHITENING),
    );
    const uniform = createMatrix(from.columns, to.columns);
    const cross = anneal(wordCloud(from), wordCloud(to), uniform, SCHEDULE, () => advance(1));
    return bothWays(matchesUnder(polarFactor(cross), from, to));
  },
};
