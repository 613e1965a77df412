import { chooseEncoders, type LanguageOptions, type Side } from "@clsts/languages";
import { loadScorer, type Scorer } from "@clsts/scorers";

export interface ScoringOptions extends LanguageOptions {
  /** The name of a built-in scorer, such as `optimal` or `wmd`, or a scorer. `weighted` by default. */
  scorer?: string | Scorer;
}

/** The scorer that `options` ask for, and each side's texts encoded in its language. */
export async function encodeSides(source: Side, target: Side, options: ScoringOptions) {
  const { scorer } = options;
  for (const side of [source, target]) assertStrings(side);
  const chosen = typeof scorer === "object" ? scorer : await loadScorer({ name: scorer });
  const [from, to] = await chooseEncoders(source, target, options);
  return {
    scorer: chosen,
    sources: await from.encode(source.texts),
    targets: await to.encode(target.texts),
  };
}

/** Callers in plain JavaScript have no compiler to tell them. */
export function assertStrings({ texts, name }: Side): void {
  if (Array.isArray(texts) && Array.from(texts).every((text) => typeof text === "string")) return;
  const message = `${name} has the wrong type: score takes two strings, and search two arrays of strings, as does mine.`;
  throw Object.assign(new TypeError(message), { code: "CLSTS_INVALID_TEXT" });
}
