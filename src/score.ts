import { type Comparison, compare } from "@clsts/scorers";
import { guardScorer } from "@clsts/scorers/internal";
import { encodeSides, type ScoringOptions } from "./encode-sides.js";

export interface ScoreOptions extends ScoringOptions {
  /** Adds the word links behind the score. Their offsets are those of `String.prototype.slice`. */
  explain?: boolean;
}

/**
 * How close two texts are in meaning. A text with no usable word gives a `score` of `null`.
 *
 * @example
 * await score("El perro duerme en el sofá", "The dog is asleep on the couch");
 */
export async function score(
  source: string,
  target: string,
  options: ScoreOptions = {},
): Promise<Comparison> {
  const { scorer, sources, targets } = await encodeSides(
    { texts: [source], name: "The first text" },
    { texts: [target], name: "The second text" },
    options,
  );
  const prepared = guardScorer(scorer).prepare?.(sources, targets) ?? scorer;
  return compare(sources[0], targets[0], { scorer: prepared, explain: options.explain });
}
