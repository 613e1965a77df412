import { choosePairEncoder, languagesOf } from "@clsts/languages";
import { type Comparison, compare } from "@clsts/scorers";
import { guardScorer } from "@clsts/scorers/internal";
import { assertOptions, sideOfText } from "./arguments.js";
import { chooseScorer, SCORING_OPTIONS, type ScoringOptions } from "./scoring.js";

export interface ScoreOptions extends ScoringOptions {
  /** Adds the word links behind the score, and the differences. Offsets are those of `String.prototype.slice`. */
  explain?: boolean;
}

export interface ScoreResult extends Comparison {
  /** The tags of the languages that the texts were read in, or `null` for one that no pack fits. */
  languages: [source: string | null, target: string | null];
}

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
  assertOptions(options, { ...SCORING_OPTIONS, explain: true });
  const scorer = await chooseScorer(options);
  const encoder = await choosePairEncoder(
    sideOfText(source, "The first text"),
    sideOfText(target, "The second text"),
    options,
  );
  options.signal?.throwIfAborted();
  const [sources, targets] = await encoder.encode([source], [target]);
  const prepared = guardScorer(scorer).prepare?.(sources, targets) ?? scorer;
  const pair = [sources[0], targets[0]] as const;
  const comparison = compare(...pair, { scorer: prepared, explain: options.explain });
  return Object.assign(comparison, { languages: languagesOf(pair, encoder) });
}
