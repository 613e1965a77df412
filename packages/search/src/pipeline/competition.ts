// Where each query has a text of its own, as translations do, a text that another query fits better
// is probably that one's. It is the batch's part in the margin of Artetxe and Schwenk (2019).
import { ramp } from "@clsts/scorers/internal";
import type { Asks } from "./asks.js";
import type { Candidates } from "./candidates.js";

/** The batch counts from nothing to in full between these numbers of distinct queries. */
const QUERIES = { from: 16, to: 64 };

/** The same for the share of queries whose best text is no other's. Tickets share their labels. */
const DISTINCT = { from: 0.5, to: 0.7 };

/** A pair that scores this says the same word for word. */
const VERBATIM = 0.999;

/** Lowers each candidate by another query's lead. A passage is known by its first part, of `partCount`. */
export function compete(asks: Asks, candidates: Candidates, partCount: number): void {
  const strength = strengthOf(asks, candidates);
  if (strength === 0) return;
  const { count, parts, merits, standings, scores, answers } = candidates;
  // Rows count from 1 here. Many questions may share an answer, so they claim none.
  const claimants = new Int32Array(partCount);
  for (let row = 0; row < count; row++) {
    if (answers[row] === 1 || scores[row] >= VERBATIM) continue;
    const held = claimants[parts[row]];
    if (held === 0 || merits[row] > merits[held - 1]) claimants[parts[row]] = row + 1;
  }
  for (let row = 0; row < count; row++) {
    const claimant = claimants[parts[row]];
    if (claimant === 0 || scores[row] >= VERBATIM) continue;
    merits[row] -= strength * Math.max(0, merits[claimant - 1] - merits[row]);
    standings[row] = merits[row];
  }
}

function strengthOf(asks: Asks, { count, askers, parts, merits }: Candidates): number {
  const leaders = new Int32Array(asks.pieceStarts.length - 1).fill(-1);
  for (let row = 0; row < count; row++) {
    const query = asks.queries[askers[row]];
    if (leaders[query] < 0 || merits[row] > merits[leaders[query]]) leaders[query] = row;
  }
  const bests = new Map<string | number, number>();
  for (const row of leaders) {
    if (row >= 0) bests.set(asks.list[askers[row]].text.text ?? row, parts[row]);
  }
  const distinct = new Set(bests.values()).size / (bests.size || 1);
  return ramp(bests.size, QUERIES) * ramp(distinct, DISTINCT);
}
