import type { EncodedText } from "@clsts/scorers";
import { type MineOptions as CommonOptions, mineOn } from "../mining/mine.js";
import type { MinedPair } from "../mining/pair.js";
import { type ThreadOptions, withThreads } from "./threads.js";

export interface MineOptions extends Omit<CommonOptions, "scorer">, ThreadOptions {}

/** `mine` of `@clsts/search` on worker threads, with the same results and errors for any number. */
export function mine(
  sources: readonly EncodedText[],
  targets: readonly EncodedText[],
  options: MineOptions = {},
): Promise<MinedPair[]> {
  const exact = options.threshold !== undefined;
  return withThreads({ queries: sources, corpus: targets }, { ...options, exact }, (engine) =>
    mineOn(sources, targets, { ...options, ...engine }),
  );
}
