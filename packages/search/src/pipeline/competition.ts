// Where each query has a text of its own, as translations do, a text that another query fits better
// is probably that one's. It is the batch's part in the margin of Artetxe and Schwenk (2019).
import type { Candidate } from "./gather.js";

/** The batch counts from nothing to in full between these numbers of distinct queries. */
const QUERIES = [16, 64] as const;

/** The same for the share of queries whose best text is no other's. Tickets share their labels. */
const DISTINCT = [0.5, 0.7] as const;

/** A pair that scores this says the same word for word. */
const VERBATIM = 0.999;

/** Lowers each candidate by another query's lead. `lists` has the candidates of each query. */
export function compete(lists: readonly Candidate[][]): Candidate[][] {
  // A passage is known by its first part. Many questions may share an answer, so they claim none.
  const claims = new Map<number, number>();
  const bests = new Map<unknown, number>();
  for (const list of lists) {
    if (list.length === 0) continue;
    const best = list.reduce((held, other) => (other.merit > held.merit ? other : held));
    bests.set(best.ask.text.text ?? best.ask, best.parts[0]);
    for (const { parts, merit, isAnswer, score } of list) {
      if (isAnswer || score >= VERBATIM) continue;
      claims.set(parts[0], Math.max(merit, claims.get(parts[0]) ?? -Infinity));
    }
  }
  const distinct = new Set(bests.values()).size / (bests.size || 1);
  const strength = phase(bests.size, QUERIES) * phase(distinct, DISTINCT);
  return lists.map((list) =>
    list.map((candidate) => {
      const behind = (claims.get(candidate.parts[0]) ?? -Infinity) - candidate.merit;
      if (behind <= 0 || candidate.score >= VERBATIM) return candidate;
      const merit = candidate.merit - strength * behind;
      return { ...candidate, merit, standing: merit };
    }),
  );
}

function phase(value: number, [from, to]: readonly [number, number]): number {
  return Math.max(0, Math.min(1, (value - from) / (to - from)));
}
