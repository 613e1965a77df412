import { coverage, type EncodedText } from "./encoder.js";
import { guardScorer } from "./guard-scorer.js";
import { pairOneToOne, toLinks } from "./pairing/pairings.js";
import type { Link, Scorer } from "./scorer.js";
import { cosineSimilarities } from "./similarities.js";
import { weighted } from "./weighted.js";

export interface CompareOptions {
  /** `weighted` by default. */
  scorer?: Scorer;
  /** Adds the word links. */
  explain?: boolean;
}

/** What `compare` finds. */
export interface Comparison {
  /** Higher is closer. `null` when a text has no usable word. */
  score: number | null;
  /** The share of known words in the source and in the target. */
  coverage: [number, number];
  /** For a scorer that has no links of its own, the closest one-to-one pairs with a weight of 0. */
  links?: Link[];
}

/** What a chosen scorer makes of a result that was decided without it. */
export interface SecondOpinion {
  /** Its name. */
  readonly scorer: string;
  readonly score: number | null;
}

/**
 * Scores two encoded texts. An empty text has a score of `null` and a coverage of 0.
 *
 * @throws `CLSTS_TEXT_TOO_LONG`, or `CLSTS_SCORER_FAILED` if the scorer throws or returns NaN.
 */
export function compare(
  source: EncodedText,
  target: EncodedText,
  options: CompareOptions = {},
): Comparison {
  const scorer = guardScorer(options.scorer ?? weighted);
  const hasWords = source.words.length > 0 && target.words.length > 0;
  const score = hasWords ? scorer.score(source, target) : null;
  const comparison: Comparison = { score, coverage: [coverage(source), coverage(target)] };
  if (options.explain) comparison.links = score === null ? [] : explain(scorer, source, target);
  return comparison;
}

function explain(scorer: Scorer, source: EncodedText, target: EncodedText): Link[] {
  if (scorer.explain) return scorer.explain(source, target);
  const similarities = (scorer.similarities ?? cosineSimilarities)(source, target);
  const pairings = pairOneToOne(similarities, () => 0);
  return toLinks(source, target, similarities, pairings).filter((link) => link.similarity !== 0);
}
