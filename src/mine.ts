import {
  type MineOptions as EncodedMineOptions,
  type MinedPair,
  mine as mineEncoded,
} from "@clsts/search";
import { encodeSides, type ScoringOptions } from "./encode-sides.js";

export interface MineOptions extends ScoringOptions, Omit<EncodedMineOptions, "scorer"> {}

/**
 * The sentences of two unaligned lists that translate each other, in order of source.
 *
 * @example
 * const [pair] = await mine(["Der Hund schläft"], ["It is raining", "The dog is asleep"]);
 * pair.target; // 1
 */
export async function mine(
  sources: readonly string[],
  targets: readonly string[],
  options: MineOptions = {},
): Promise<MinedPair[]> {
  options.signal?.throwIfAborted();
  const encoded = await encodeSides(
    { texts: sources, name: "The list of sources" },
    { texts: targets, name: "The list of targets" },
    options,
  );
  return mineEncoded(encoded.sources, encoded.targets, { ...options, scorer: encoded.scorer });
}
