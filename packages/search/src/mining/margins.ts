import { NEIGHBORHOOD, type Neighbors } from "../neighbors.js";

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

/** Each source with each of its neighbours, and their lead over both texts' best other partners. */
export function candidatesOf({ ofQuery, bestOfCorpus }: Neighbors): Candidate[] {
  return ofQuery.flatMap((neighbors, source) => {
    const ofSource = neighbors.map(({ association }) => association);
    return neighbors.map(({ index: target, association }) => {
      const ofTarget = [
        ...bestOfCorpus.subarray(target * NEIGHBORHOOD, (target + 1) * NEIGHBORHOOD),
      ];
      const margin = lead(association, ofSource) + lead(association, ofTarget);
      return { source, target, margin };
    });
  });
}

/** `best` is in falling order, and holds `association` itself if that is high enough. */
function lead(association: number, best: readonly number[]): number {
  const own = best.indexOf(association);
  const rivals = best.filter((_, rank) => rank !== own);
  let sum = 0;
  for (let rank = 0; rank < RIVALS; rank++) sum += Math.max(rivals[rank] ?? 0, CHANCE);
  return association - sum / RIVALS;
}

/** The pairs that are the best of both their texts, by source. Ties go to the lower index. */
export function mutualBest<Pair extends Candidate>(
  pairs: readonly Pair[],
  merit: (pair: Pair) => number,
): Pair[] {
  const ofSource = new Map<number, Pair>();
  const ofTarget = new Map<number, Pair>();
  const beats = (pair: Pair, held?: Pair): boolean =>
    !held ||
    (merit(pair) - merit(held) || held.source - pair.source || held.target - pair.target) > 0;
  for (const pair of pairs) {
    if (beats(pair, ofSource.get(pair.source))) ofSource.set(pair.source, pair);
    if (beats(pair, ofTarget.get(pair.target))) ofTarget.set(pair.target, pair);
  }
  return [...ofSource.values()].filter((pair) => ofTarget.get(pair.target) === pair);
}
