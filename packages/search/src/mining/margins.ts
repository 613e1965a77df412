import { NEIGHBORHOOD } from "../neighbor-lists.js";
import { PERFECT } from "../shares.js";
import type { Nearest } from "./nearest.js";

/**
 * About what unrelated sentences reach by chance among a few hundred. Weaker or missing rivals
 * count as this, or any two sentences would stand out in a tiny input.
 */
const CHANCE = 0.3;
const RIVALS = NEIGHBORHOOD - 1;

export interface Candidate {
  readonly source: number;
  readonly target: number;
  readonly margin: number;
}

/**
 * Each source with each of its neighbours, and their lead over both texts' best other partners.
 * There can be millions, so they are made anew for each pass.
 */
export function candidatesOf({ forward, backward }: Nearest): Iterable<Candidate> {
  return {
    *[Symbol.iterator]() {
      for (let entry = 0; entry < forward.sums.length; entry++) {
        const sum = forward.sums[entry];
        if (sum === 0) continue;
        const source = Math.floor(entry / forward.length);
        const target = forward.texts[entry];
        yield { source, target, margin: lead(sum, forward, source) + lead(sum, backward, target) };
      }
    },
  };
}

/** A text's list is in falling order, and holds `sum` itself if that is high enough. */
function lead(sum: number, { sums, length }: Nearest["backward"], text: number): number {
  let rivals = 0;
  for (let rank = 0, skipped = 0; rank < RIVALS; rank++) {
    if (sums[text * length + rank] === sum) skipped = 1;
    rivals += Math.max(sums[text * length + rank + skipped] / PERFECT, CHANCE);
  }
  return sum / PERFECT - rivals / RIVALS;
}

/** The pairs that are the best of both their texts, by source. Ties go to the lower index. */
export function mutualBest(
  pairs: Iterable<Candidate>,
  meritOf: (pair: Candidate) => number,
): (Candidate & { merit: number })[] {
  type Weighed = Candidate & { merit: number };
  const ofSource = new Map<number, Weighed>();
  const ofTarget = new Map<number, Weighed>();
  const beats = (pair: Weighed, held?: Weighed): boolean =>
    !held ||
    (pair.merit - held.merit || held.source - pair.source || held.target - pair.target) > 0;
  for (const candidate of pairs) {
    const { source, target, margin } = candidate;
    const pair = { source, target, margin, merit: meritOf(candidate) };
    if (beats(pair, ofSource.get(source))) ofSource.set(source, pair);
    if (beats(pair, ofTarget.get(target))) ofTarget.set(target, pair);
  }
  return [...ofSource.values()].filter((pair) => ofTarget.get(pair.target) === pair);
}
