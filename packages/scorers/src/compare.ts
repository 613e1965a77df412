import { codeOf } from "@clsts/errors";
import type { Difference } from "./differences/difference.js";
import { differences } from "./differences/differences.js";
import { countWords, coverage, type EncodedText } from "./encoder.js";
import { guardScorer } from "./guard-scorer.js";
import { meaning } from "./meaning.js";
import { pairOneToOne, toLinks } from "./pairing/pairings.js";
import type { Link, Scorer } from "./scorer.js";
import { cosineSimilarities } from "./similarities.js";

export interface CompareOptions {
  /** `meaning` by default. */
  scorer?: Scorer;
  /** Adds the word links, and the differences. */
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
  /**
   * The words that make the texts differ in meaning, whichever the scorer. Missing for texts whose
   * words cannot be paired, as they are too many or their vectors are of different lengths.
   */
  differences?: Difference[];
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
  const scorer = guardScorer(options.scorer ?? meaning);
  const hasWords = countWords(source) > 0 && countWords(target) > 0;
  const score = hasWords ? scorer.score(source, target) : null;
  const comparison: Comparison = { score, coverage: [coverage(source), coverage(target)] };
  if (!options.explain) return comparison;
  comparison.links = score === null ? [] : explain(scorer, source, target);
  comparison.differences = score === null ? [] : differencesIfPaired(source, target);
  return comparison;
}

/** A scorer with links of its own, such as `gromov`, may take texts that `weighted` cannot. */
function differencesIfPaired(source: EncodedText, target: EncodedText): Difference[] | undefined {
  try {
    return differences(source, target);
  } catch (error) {
    const code = codeOf(error);
    if (code === "CLSTS_TEXT_TOO_LONG" || code === "CLSTS_DIMENSION_MISMATCH") return undefined;
    throw error;
  }
}

function explain(scorer: Scorer, source: EncodedText, target: EncodedText): Link[] {
  if (scorer.explain) return scorer.explain(source, target);
  const similarities = (scorer.similarities ?? cosineSimilarities)(source, target);
  const pairings = pairOneToOne(similarities, () => 0);
  return toLinks(source, target, similarities, pairings).filter((link) => link.similarity !== 0);
}
