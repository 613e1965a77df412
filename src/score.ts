import { type Comparison, compare } from "@clsts/scorers";
import { guardScorer } from "@clsts/scorers/internal";
import { assertOptions, sideOfText } from "./arguments.js";
import { chooseScorer, encodeSides, SCORING_OPTIONS, type ScoringOptions } from "./scoring.js";

export interface ScoreOptions extends ScoringOptions {
  /** Adds the word links behind the score. Their offsets are those of `String.prototype.slice`. */
  explain?: boolean;
}

/**
 * How close two texts are in meaning. A text with no usable word gives a `score` of `null`.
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
): Promise<Comparison> {
  assertOptions(options, { ...SCORING_OPTIONS, explain: true });
  const scorer = await chooseScorer(options);
  const [sources, targets] = await encodeSides(
    sideOfText(source, "The first text"),
    sideOfText(target, "The second text"),
    options,
  );
  const prepared = guardScorer(scorer).prepare?.(sources, targets) ?? scorer;
  return compare(sources[0], targets[0], { scorer: prepared, explain: options.explain });
}
