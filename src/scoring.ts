import { chooseEncoders, type LanguageOptions, type Side } from "@clsts/languages";
import { type EncodedText, loadScorer, meaning, type Scorer } from "@clsts/scorers";
import { typeError } from "./arguments.js";

/**
 * What every function that compares texts takes. Each of them rejects with these codes:
 *
 * - `CLSTS_INVALID_TEXT`: a text of the wrong type.
 * - `CLSTS_INVALID_OPTION`: an option that the function does not have, or a wrong value.
 * - `CLSTS_UNKNOWN_SCORER`, `CLSTS_UNKNOWN_LANGUAGE`: a name or a tag that clsts does not have.
 * - `CLSTS_UNSUPPORTED_LANGUAGE`: a language was left out, and no pack fits any text of that side.
 * - `CLSTS_SPACE_MISMATCH`: two packs or encoders that cannot be compared.
 */
export interface ScoringOptions extends Omit<LanguageOptions, "lightDetection"> {
  /** The name of a built-in scorer, such as `weighted` or `wmd`, or a scorer. `meaning` by default. */
  scorer?: string | Scorer;
  /** Makes the call reject with the signal's reason. */
  signal?: AbortSignal;
}

export const SCORING_OPTIONS = {
  from: true,
  to: true,
  packs: true,
  onWarning: true,
  scorer: true,
  signal: true,
} as const;

/** Every function starts here, so that an aborted call or a wrong scorer costs no download. */
export async function chooseScorer({ scorer, signal }: ScoringOptions): Promise<Scorer> {
  signal?.throwIfAborted();
  if (scorer === undefined) return meaning;
  if (typeof scorer === "string") return loadScorer({ name: scorer }, { signal });
  if (typeof scorer?.score === "function") return scorer;
  const message = "scorer must be a scorer's name, or an object with a name and a score function.";
  throw typeError("CLSTS_INVALID_OPTION", message);
}

/** Each side's texts, encoded in its language. */
export async function encodeSides(
  source: Side,
  target: Side,
  options: ScoringOptions,
): Promise<[sources: EncodedText[], targets: EncodedText[]]> {
  const [from, to] = await chooseEncoders(source, target, options);
  options.signal?.throwIfAborted();
  return [await from.encode(source.texts), await to.encode(target.texts)];
}
