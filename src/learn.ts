import { type LearnedLanguage, type LearnOptions, learnLanguage } from "@clsts/languages";
import type { TextPair } from "@clsts/training";
import { assertOptions, assertPairs, typeError } from "./arguments.js";

/**
 * Makes a pack for a new language from its sentences or words and their translations, which are
 * English unless `teacher` says otherwise. The pack works against every shipped language.
 *
 * @example
 * const { pack } = await learn([{ source: "Ndiyambona.", target: "I see him." }], { language: "xh" });
 *
 * @throws `CLSTS_TOO_LITTLE_DATA`, `CLSTS_INVALID_TEXT`, `CLSTS_INVALID_OPTION` or `CLSTS_UNKNOWN_LANGUAGE`.
 */
export async function learn(
  pairs: readonly TextPair[],
  options: LearnOptions,
): Promise<LearnedLanguage> {
  assertOptions(options, {
    language: true,
    teacher: true,
    heldOut: true,
    texts: true,
    licence: true,
    sources: true,
    packs: true,
    signal: true,
    onProgress: true,
    onWarning: true,
  });
  assertPairs(pairs);
  // A string is iterable too, and would be read as texts of one letter.
  if (typeof options.texts === "string") {
    throw typeError("CLSTS_INVALID_OPTION", "texts must be a list of strings.");
  }
  options.signal?.throwIfAborted();
  return learnLanguage(pairs, options);
}
