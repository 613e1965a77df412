// From the passages that each reading and each piece of a query found, to the query's best entries.
import type { EncodedText } from "@clsts/scorers";

/** A margin is a lead over the mean of this many of the best. */
export const NEIGHBORHOOD = 4;

/** What a query puts to the corpus: itself in one of its possible languages, or one of its passages. */
export interface Ask {
  readonly text: EncodedText;
  /** Where it starts in the query. A query's asks come in that order. */
  readonly start: number;
  /** What its candidates' merits lose for being in a less likely language. */
  readonly handicap: number;
}

/** A passage that an ask found. */
export interface Candidate {
  readonly ask: Ask;
  /** Where it stands: the first of its copies that may be found. */
  readonly parts: readonly number[];
  readonly score: number;
  /** What the order goes by. */
  readonly merit: number;
  /** Its standing on the shortlist, from which margins come. Exact search has none. */
  readonly standing?: number;
  /** It is a longer text about the query, and does not say the same. */
  readonly isAnswer?: boolean;
  /** How certain it is to contradict the query, if the scorer has said. */
  readonly contradiction?: number;
}

/** An entry that was found, by its best part. */
export interface Found {
  readonly entry: number;
  readonly part: number;
  readonly ask: Ask;
  readonly score: number;
  readonly margin?: number;
  /** The mean over the query's passages of their scores with it, where one that missed it counts 0. */
  readonly meanScore: number;
  /** The most certain contradiction between a passage of the query and one of its own. */
  readonly contradiction: number;
}

interface Tally {
  best: Candidate;
  part: number;
  /** The last piece that has counted for it. */
  piece: number;
  merit: number;
  standing: number;
  meanScore: number;
  contradiction: number;
}

/**
 * The best `top` entries. A long query finds an entry by the mean over its passages, where one that
 * missed the entry counts as its last candidate does. Ties go to the earlier entry.
 */
export function gather(
  candidates: readonly Candidate[],
  entries: Int32Array,
  top: number,
): Found[] {
  const pieces = piecesOf(candidates);
  const total = pieces.reduce((sum, [{ ask }]) => sum + ask.text.words.length, 0);
  const tallies = new Map<number, Tally>();
  let usual = 0;
  for (const [piece, list] of pieces.entries()) {
    const share = list[0].ask.text.words.length / total;
    const last = pieces.length > 1 ? list[list.length - 1] : { merit: 0, standing: 0 };
    usual += share * (meanOfBest(list) - (last.standing ?? 0));
    for (const candidate of list) {
      for (const part of candidate.parts) {
        let tally = tallies.get(entries[part]);
        if (tally?.piece === piece) continue;
        tally ??= {
          best: candidate,
          part,
          piece,
          merit: 0,
          standing: 0,
          meanScore: 0,
          contradiction: 0,
        };
        tallies.set(entries[part], tally);
        if (candidate.merit > tally.best.merit) [tally.best, tally.part] = [candidate, part];
        tally.piece = piece;
        tally.merit += share * (candidate.merit - last.merit);
        tally.standing += share * ((candidate.standing ?? 0) - (last.standing ?? 0));
        tally.meanScore += share * candidate.score;
        tally.contradiction = Math.max(tally.contradiction, candidate.contradiction ?? 0);
      }
    }
  }
  const figureOf = ({ best, merit }: Tally) => (best.standing === undefined ? best.merit : merit);
  return [...tallies.values()]
    .sort((a, b) => figureOf(b) - figureOf(a) || a.part - b.part)
    .slice(0, top)
    .map(({ best, part, standing, meanScore, contradiction }) => ({
      entry: entries[part],
      part,
      ask: best.ask,
      score: best.score,
      margin: best.standing === undefined ? undefined : standing - usual,
      meanScore,
      contradiction,
    }));
}

/** For each of the query's passages, its candidates from all readings: each once, and best first. */
export function piecesOf(candidates: readonly Candidate[]): Candidate[][] {
  const sorted = candidates.toSorted(
    (a, b) => a.ask.start - b.ask.start || b.merit - a.merit || a.parts[0] - b.parts[0],
  );
  const pieces: Candidate[][] = [];
  const seen = new Set<number>();
  for (const candidate of sorted) {
    if (candidate.ask.start !== pieces.at(-1)?.[0].ask.start) {
      pieces.push([]);
      seen.clear();
    }
    if (!seen.has(candidate.parts[0])) pieces[pieces.length - 1].push(candidate);
    seen.add(candidate.parts[0]);
  }
  return pieces;
}

function meanOfBest(list: readonly Candidate[]): number {
  const best = list
    .map(({ standing = 0 }) => standing)
    .sort((a, b) => b - a)
    .slice(0, NEIGHBORHOOD);
  return best.reduce((sum, standing) => sum + standing, 0) / best.length;
}
