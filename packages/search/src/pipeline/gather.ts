// From the passages that each reading and each piece of a query found, to the query's best entries.
import { countWords } from "@clsts/scorers/internal";
import { NONE } from "../corpus/corpus.js";
import type { Ask } from "./asks.js";
import type { Ranking } from "./ranking.js";
import { nextCopy, type Scope } from "./scope.js";

/** A margin is a lead over the mean of this many of the best. */
export const NEIGHBORHOOD = 4;

/** An entry that was found, by its best part. */
export interface Found {
  readonly entry: number;
  part: number;
  ask: Ask;
  score: number;
  /** NaN in an exact search. */
  margin: number;
  /** The mean over the query's passages of their scores with it, where one that missed it counts 0. */
  meanScore: number;
  /** The most certain contradiction between a passage of the query and one of its own. */
  contradiction: number;
}

interface Tally extends Found {
  /** The merit of its best part, and what the order goes by. */
  best: number;
  merit: number;
  /** The last piece that has counted for it. */
  piece: number;
}

/** How many entries a query gets, and for how many of a passage's copies a candidate counts. */
export interface Quota {
  readonly top: number;
  copies(query: number): number;
}

/**
 * A query's best entries. A long query finds an entry by the mean over its passages, where one that
 * missed the entry counts as its last candidate does. Ties go to the earlier entry.
 */
export function gather(ranking: Ranking, query: number, scope: Scope, quota: Quota): Found[] {
  const { rows, starts, ends, asks } = ranking;
  const { askers, parts, scores, merits, standings, contradictions } = ranking.candidates;
  const { entries } = scope.corpus.parts;
  const pieces = ranking.piecesOf(query);
  const most = quota.copies(query);
  const tallies = new Map<number, Tally>();
  const found: Tally[] = [];
  let total = 0;
  let usual = 0;
  for (const piece of pieces) total += wordsOf(ranking, piece);
  for (const piece of pieces) {
    const share = wordsOf(ranking, piece) / total;
    const lastMerit = pieces.length > 1 ? merits[rows[ends[piece] - 1]] : 0;
    const lastStanding = pieces.length > 1 ? standings[rows[ends[piece] - 1]] : 0;
    usual += share * (meanOfBest(ranking, piece) - lastStanding);
    for (let at = starts[piece]; at < ends[piece]; at++) {
      const row = rows[at];
      const merit = merits[row];
      const isFull = pieces.length === 1 && found.length >= quota.top;
      if (isFull && merit < merits[rows[at - 1]]) break;
      for (let part = parts[row], copies = 1; part !== NONE; copies++) {
        let tally = tallies.get(entries[part]);
        if (!tally) {
          tally = createTally(entries[part], asks.list[askers[row]]);
          tallies.set(entries[part], tally);
          found.push(tally);
        }
        if (tally.piece !== piece) {
          if (merit > tally.best) {
            tally.best = merit;
            tally.part = part;
            tally.ask = asks.list[askers[row]];
            tally.score = scores[row];
          }
          tally.piece = piece;
          tally.margin += share * (standings[row] - lastStanding);
          tally.merit += share * (merit - lastMerit);
          tally.meanScore += share * scores[row];
          tally.contradiction = Math.max(tally.contradiction, contradictions[row]);
        }
        part = copies < most ? nextCopy(scope, part) : NONE;
      }
    }
  }
  for (const tally of found) {
    tally.margin -= usual;
    if (Number.isNaN(usual)) tally.merit = tally.best;
  }
  if (found.sort(compare).length > quota.top) found.length = quota.top;
  return found;
}

function createTally(entry: number, ask: Ask): Tally {
  // biome-ignore format: one record
  return { entry, part: NONE, ask, score: 0, margin: 0, meanScore: 0, contradiction: 0, best: -Infinity, merit: 0, piece: -1 };
}

function compare(a: Tally, b: Tally): number {
  return b.merit - a.merit || a.part - b.part;
}

function wordsOf({ asks, candidates, rows, starts }: Ranking, piece: number): number {
  return countWords(asks.list[candidates.askers[rows[starts[piece]]]].text);
}

const best = /* @__PURE__ */ new Float64Array(NEIGHBORHOOD + 1);

/** The mean of a piece's highest standings, which a scorer's order need not put first. */
function meanOfBest({ candidates, rows, starts, ends }: Ranking, piece: number): number {
  let count = 0;
  for (let next = starts[piece]; next < ends[piece]; next++) {
    const standing = candidates.standings[rows[next]];
    let at = count;
    for (; at > 0 && best[at - 1] < standing; at--) best[at] = best[at - 1];
    best[at] = standing;
    if (count < NEIGHBORHOOD) count++;
  }
  let sum = 0;
  for (let at = 0; at < count; at++) sum += best[at];
  return sum / count;
}
