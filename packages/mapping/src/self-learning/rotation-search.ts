import type { Matrix } from "@clsts/kernels";
import { dot } from "@clsts/kernels/internal";
import { anneal, type Schedule } from "./annealing.js";
import { clusterCloud } from "./clouds.js";
import { polarFactor } from "./polar.js";
import type { StartContext } from "./start.js";

const GUESSES = 36;
const GENERATIONS = 4;
const PARENTS = 12;
const CHILDREN = 24;
/** The length of the noise in each row of a child, where a parent's rows have length 1. */
const MUTATION = 0.5;
const SCHEDULE: Schedule = { steps: 12, sharpness: [2.5, 4], rarityCost: 4, mapOf: polarFactor };

export const SEARCH_STEPS = GUESSES + GENERATIONS * CHILDREN;

/**
 * The rotation that best lays clusters of source words on clusters of target words.
 *
 * Annealing from one guess nearly always ends in a local optimum, with some regions of the
 * vocabulary in place and others swapped. Different guesses get different regions right, and the
 * sum of two rotations keeps what they agree on, so the best are summed and annealed again.
 */
export function searchRotations(
  source: Matrix,
  target: Matrix,
  guess: () => Matrix,
  { random, advance }: StartContext,
): Matrix {
  const [from, to] = [source, target].map((side) => clusterCloud(side, random));

  function settle(start: Matrix) {
    const cross = anneal(from, to, start, SCHEDULE);
    const rotation = polarFactor(cross);
    advance(1);
    return { rotation, fit: dot(rotation.data, cross.data) };
  }
  const fittest = (candidates: ReturnType<typeof settle>[]) =>
    candidates.sort((a, b) => b.fit - a.fit).slice(0, PARENTS);

  let parents = fittest(Array.from({ length: GUESSES }, () => settle(guess())));
  for (let generation = 0; generation < GENERATIONS; generation++) {
    const rotations = parents.map(({ rotation }) => rotation);
    const children = Array.from({ length: CHILDREN }, () => settle(recombine(rotations, random)));
    parents = fittest([...parents, ...children]);
  }
  return parents[0].rotation;
}

/** The sum of two different rotations, and some noise. */
function recombine(rotations: readonly Matrix[], random: () => number): Matrix {
  const first = Math.floor(random() * rotations.length);
  const second = (first + 1 + Math.floor(random() * (rotations.length - 1))) % rotations.length;
  const [one, other] = [rotations[first], rotations[second]];
  const width = MUTATION * Math.sqrt(12 / one.columns);
  const data = one.data.map((value, at) => value + other.data[at] + width * (random() - 0.5));
  return { ...one, data };
}
