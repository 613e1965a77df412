import type { Matrix } from "@clsts/kernels";
import type { WordPair } from "../pairs.js";
import { rowRange } from "../rows.js";
import { project } from "../unit-vectors.js";
import { createMatcher, type Matches } from "./matches.js";

/** A way to find first pairs from the shapes of two spaces alone. */
export interface UnsupervisedStart {
  /** How many of each language's most frequent words it looks at. */
  readonly words: number;
  /** How many steps it reports to `advance`. */
  readonly steps: number;
  /** Takes as many standardised vectors on each side, frequent words first. */
  findPairs(source: Matrix, target: Matrix, context: StartContext): WordPair[];
}

export interface StartContext {
  readonly random: () => number;
  readonly advance: (steps: number) => void;
}

/** The most frequent words of each language that a start pairs, and that induction goes on with. */
export const PAIRED_WORDS = 2000;

/** The frequent words' best matches in both directions, once the source is mapped. */
export function matchesUnder(map: Matrix, source: Matrix, target: Matrix): Matches {
  const [from, to] = [source, target].map((vectors) => rowRange(vectors, 0, PAIRED_WORDS));
  return createMatcher()(project(from, map), to);
}
