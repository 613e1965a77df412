import { choosePairEncoder, comparePairs, type PairComparison } from "@clsts/languages";
import { assertOptions, sideOfText } from "./arguments.js";
import { chooseScorer, SCORING_OPTIONS, type ScoringOptions } from "./scoring.js";

export interface ScoreOptions extends ScoringOptions {
  /** Adds the word links behind the score, and the differences. Offsets are those of `String.prototype.slice`. */
  explain?: boolean;
  /**
   * For a page: downloads only the detector's profiles that the texts may need, and a second pack for
   * a doubtful text only if the first gives a low score. Such a text may be read otherwise than by default.
   */
  lightDetection?: boolean;
}

export type ScoreResult = PairComparison;

/**
 * How close two texts are in meaning. The `score` is `null` if a text has no usable word, or is
 * in a language that has no pack.
 *
 * @example
 * await score("El perro duerme en el sofá", "The dog is asleep on the couch");
 *
 * @throws `CLSTS_TEXT_TOO_LONG`, and the codes of {@link ScoringOptions}.
 */
export async function score(
  source: string,
  target: string,
  options: ScoreOptions = {},
): Promise<ScoreResult> {
  assertOptions(options, { ...SCORING_OPTIONS, explain: true, lightDetection: true });
  const scorer = await chooseScorer(options);
  const encoder = await choosePairEncoder(
    sideOfText(source, "The first text"),
    sideOfText(target, "The second text"),
    options,
  );
  options.signal?.throwIfAborted();
  const texts = { sources: [source], targets: [target] };
  const [result] = await comparePairs(encoder, texts, { scorer, explain: options.explain });
  return result;
}
