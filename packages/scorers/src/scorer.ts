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
 * A way to score two encoded texts. The built-in scorers use nothing beyond this interface. Every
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
}
