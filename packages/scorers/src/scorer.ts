import type { Matrix } from "@clsts/kernels";
import type { Token } from "@clsts/text";
import type { EncodedText } from "./encoder.js";

/** Two words that a scorer paired. */
export interface Link {
  readonly source: Token;
  readonly target: Token;
  /** How close the two words are, from -1 to 1. */
  readonly similarity: number;
  /** The link's share in the score. An alignment score is the sum of `weight × similarity`. */
  readonly weight: number;
}

/**
 * Bounds a score by letting every word take its closest word on the other side. Exact search works
 * this out for all pairs at once, at a few nanoseconds a pair.
 */
export interface Relaxation {
  /** Each word's weight. 0 leaves it out, and a text with only zeros has no score. */
  weights(text: EncodedText): readonly number[];
  /** Whether words that are spelled alike count as similar, as they do for `weighted`. */
  readonly spelling?: boolean;
  /** What a best cosine from 0 to 1 is worth, from 0 to 1. It never falls as the cosine rises. */
  gain(cosine: number): number;
  /**
   * A number that the score never exceeds, from each side's weighted mean gain and its number of
   * words. The gains may be too high, and a negative cosine counts as 0.
   */
  bound(sourceGain: number, targetGain: number, sourceWords: number, targetWords: number): number;
  /**
   * A closer bound for a pair that `bound` let through, from the gain of each source word (rows)
   * with each target word. Words of weight 0 are left out, and `gains` may be overwritten. Any
   * bound below `floor` rules the pair out.
   */
  tighten?(gains: Matrix, source: EncodedText, target: EncodedText, floor: number): number;
}

/**
 * Declares that a scorer gives the score of `weighted`, or less. Search then keeps its own ranking,
 * and works out `weighted` for many pairs at once.
 */
export interface FromWeighted {
  /** The scorer's verdict on a pair to which `weighted` gives `score`. */
  lower?(score: number, source: EncodedText, target: EncodedText): Lowered;
}

/** What a scorer makes of a score of `weighted`. */
export interface Lowered {
  /** Its own score. */
  readonly score: number;
  /**
   * How certain it is that one text says what the other denies, from 0 to 1.
   * Search ranks such a text down, and neither `mine` nor `dedupe` takes it for the same.
   */
  readonly contradiction: number;
}

/**
 * A way to score two encoded texts. The built-in scorers get no more to go on than any other. Every
 * method is synchronous and gives the same answer for the same texts, on whichever thread it runs.
 */
export interface Scorer {
  readonly name: string;
  /** A finite number, higher for closer texts, or `null` when a text has no usable word. */
  score(source: EncodedText, target: EncodedText): number | null;
  /** The word links behind the score. */
  explain?(source: EncodedText, target: EncodedText): Link[];
  /** The scorer to use on these texts, for one that needs their statistics, such as IDF. */
  prepare?(sources: readonly EncodedText[], targets: readonly EncodedText[]): Scorer;
  /** Its own similarity of each source token (rows) to each target token. Cosine by default. */
  similarities?(source: EncodedText, target: EncodedText): Matrix;
  /** A cheap number that the score never exceeds. Exact search skips the pairs it rules out. */
  upperBound?(source: EncodedText, target: EncodedText): number;
  /** A far cheaper bound, which exact search tries first. */
  readonly relaxation?: Relaxation;
  /** Set it with `basedOnWeighted`. */
  readonly fromWeighted?: FromWeighted;
}

/** Adds the declaration so that it is not copied: `{ ...weighted, score }` is another scorer. */
export function basedOnWeighted<Own extends Scorer>(scorer: Own, value: FromWeighted = {}): Own {
  return Object.freeze(Object.defineProperty(scorer, "fromWeighted", { value }));
}
