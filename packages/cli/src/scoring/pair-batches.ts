import { FIRST_BATCH } from "@clsts/languages/node";
import type { Scorer } from "@clsts/scorers";
import { gatherFirst } from "../input/gather-first.js";
import type { Pair, Pairs } from "../input/pairs.js";
import type { LanguageFlags } from "../options/scoring.js";

/**
 * The batches that pairs are encoded in. A text's batch bears on the language that is detected for
 * it, and a scorer with `prepare` has to see all pairs at once.
 */
export function pairBatches<Item extends Pair>(
  batches: Pairs<Item>["batches"],
  { from, to }: LanguageFlags,
  scorer?: Scorer,
): AsyncGenerator<Item[], void> {
  const detects = from === undefined || to === undefined;
  return gatherFirst(batches, scorer?.prepare ? Infinity : FIRST_BATCH, detects);
}
