import type { Matrix } from "@clsts/kernels";
import { fitCca } from "../methods/canonical.js";
import { penaltyFor } from "../methods/methods.js";
import { pairMoments } from "../methods/moments.js";
import { balancePairs, type PairedSpaces, type WordPair } from "../pairs.js";
import { selectRows } from "../rows.js";
import { project } from "../unit-vectors.js";
import { confidenceOf, isHeldOut, mirrored } from "./confidence.js";
import { createMatcher, mutualMatches } from "./matches.js";

/** How many of each language's most frequent words are matched, round by round. */
const ROUNDS = [4000, 6000, 10_000, 10_000];
/** Words are matched along the best-correlated directions only, which is faster and no worse. */
const DIMENSIONS = 128;

export const REFINEMENT_ROUNDS = ROUNDS.length;
export const MAXIMUM_CANDIDATES = Math.max(...ROUNDS);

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
      confidence = confidenceOf(matches, match(sources, mirrored(targets)));
    }
    advance();
  }
  return { pairs, confidence };
}

function fitRound(spaces: PairedSpaces) {
  return fitCca(pairMoments(spaces), { dimensions: DIMENSIONS, penalty: penaltyFor(spaces) });
}
