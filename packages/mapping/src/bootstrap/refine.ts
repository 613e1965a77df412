import type { Matrix } from "@clsts/kernels";
import { fitCca } from "../methods/canonical.js";
import { penaltyFor } from "../methods/methods.js";
import { pairMoments } from "../moments.js";
import { balancePairs, type PairedSpaces, type WordPair } from "../pairs.js";
import { project, selectRows } from "../rows.js";
import { createMatcher, type Matches, mutualMatches } from "./matches.js";

/** How many of each language's most frequent words are matched, round by round. */
const ROUNDS = [4000, 6000, 10_000, 10_000];
/** Words are matched along the best-correlated directions only, which is faster and no worse. */
const DIMENSIONS = 128;
/** Every so many source words, one is kept out of the rounds' fits, to judge them by. */
const HELD_OUT_EVERY = 10;

export const REFINEMENT_ROUNDS = ROUNDS.length;
export const MOST_CANDIDATES = Math.max(...ROUNDS);

/** Standardised tables, and the rows of each that may be matched, frequent words first. */
export interface Vocabularies {
  readonly source: Matrix;
  readonly target: Matrix;
  readonly sourceRows: readonly number[];
  readonly targetRows: readonly number[];
}

/**
 * Fits on the pairs, takes the mutual CSLS neighbours as the next pairs, and repeats (Artetxe,
 * Labaka and Agirre 2017). Found pairs last one round, so that mistakes can be undone; `seeds` stay.
 */
export function refinePairs(
  { source, target, sourceRows, targetRows }: Vocabularies,
  start: { found: readonly WordPair[]; seeds: readonly WordPair[] },
  advance: () => void,
): { pairs: WordPair[]; confidence: number } {
  const match = createMatcher();
  const heldOut = new Set(sourceRows.filter((_, position) => isHeldOut(position)));
  let pairs = [...start.found];
  let confidence = 0;
  for (const [round, candidates] of ROUNDS.entries()) {
    const known = balancePairs([...pairs, ...start.seeds]);
    const training = known.filter((pair) => !heldOut.has(pair.source));
    const maps = fitRound({ source, target, pairs: training.length > 0 ? training : known });
    const sources = project(selectRows(source, sourceRows.slice(0, candidates)), maps.source);
    const targets = project(selectRows(target, targetRows.slice(0, candidates)), maps.target);
    const matches = match(sources, targets);
    pairs = mutualMatches(matches).map((pair) => ({
      source: sourceRows[pair.source],
      target: targetRows[pair.target],
    }));
    if (round === ROUNDS.length - 1) {
      const chance = heldOutMargin(match(sources, mirrored(targets)));
      confidence = Math.max(0, (heldOutMargin(matches) - chance) / (1 - chance)) || 0;
    }
    advance();
  }
  return { pairs, confidence };
}

function fitRound(spaces: PairedSpaces) {
  return fitCca(pairMoments(spaces), { dimensions: DIMENSIONS, penalty: penaltyFor(spaces) });
}

function isHeldOut(position: number): boolean {
  return position % HELD_OUT_EVERY === HELD_OUT_EVERY - 1;
}

/**
 * The held-out words' CSLS with their best matches, as a share of what exact matches would score.
 * Words that were fitted on would not do: a fit draws its own pairs together, right or wrong.
 */
function heldOutMargin({ forward }: Matches): number {
  const heldOut = forward.filter(({ source }) => isHeldOut(source));
  const reached = heldOut.reduce((sum, { cosine, crowding }) => sum + cosine - crowding, 0);
  return reached / heldOut.reduce((sum, { crowding }) => sum + 1 - crowding, 0);
}

/** Negates every other coordinate: the same cloud of words, no longer lined up with anything. */
function mirrored(vectors: Matrix): Matrix {
  const data = vectors.data.map((value, index) => ((index % vectors.columns) % 2 ? value : -value));
  return { ...vectors, data };
}
