import { chooseEncoder, type LanguageOptions } from "@clsts/languages";
import * as core from "@clsts/search";
import { assertOptions, sideOfTexts } from "./arguments.js";

export interface EmbedOptions extends Omit<LanguageOptions, "to" | "lightDetection"> {
  signal?: AbortSignal;
}

/**
 * A vector of unit length for each text, or `null` where there is no usable word. All languages share
 * one space, so the dot product of two vectors is their cosine.
 *
 * @example
 * const [dog, hund] = await embed(["The dog is asleep", "Der Hund schläft"]);
 *
 * @throws The codes of {@link ScoringOptions}.
 */
export async function embed(
  texts: readonly string[],
  options: EmbedOptions = {},
): Promise<(Float32Array | null)[]> {
  assertOptions(options, { from: true, packs: true, onWarning: true, signal: true });
  options.signal?.throwIfAborted();
  const encoder = await chooseEncoder(sideOfTexts(texts, "The list of texts"), options);
  return core.embed(await encoder.encode(texts));
}
