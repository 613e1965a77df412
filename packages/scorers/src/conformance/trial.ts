import { messageOf } from "../errors.js";
import type { Scorer } from "../scorer.js";
import type { Pair, Sample } from "./sample.js";

/** What rounding may add to a score or a similarity. */
export const ROUNDING = 1e-5;

/** A guarded scorer, and texts that it has not scored yet. */
export interface Trial {
  readonly scorer: Scorer;
  readonly sample: Sample;
}

/** Throws at the first breach of one rule. `start` gives a new trial each time. */
export type Check = (start: () => Trial) => void;

export function demand(holds: boolean, breach: string): void {
  if (!holds) throw new Error(breach);
}

/** Names the pair in whatever `examine` throws. */
export function forEachPair(pairs: readonly Pair[], examine: (pair: Pair) => void): void {
  for (const pair of pairs) {
    try {
      examine(pair);
    } catch (cause) {
      const texts = pair.map(({ words }) => `"${words.map(({ form }) => form).join(" ")}"`);
      throw new Error(`For ${texts.join(" and ")}: ${messageOf(cause)}`, { cause });
    }
  }
}
