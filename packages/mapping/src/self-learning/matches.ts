import type { Matrix } from "@clsts/kernels";
import { cosineTables, FULL_COSINE, type Strip } from "../cosine-table.js";
import type { WordPair } from "../pairs.js";
import { NEIGHBORS } from "../retrieval.js";

/** A word and its best match on the other side by CSLS. */
export interface Match extends WordPair {
  readonly cosine: number;
  /** The mean cosine of the two words with their nearest neighbours on the other side. */
  readonly crowding: number;
}

export interface Matches {
  /** One for each source word, in order, but for those whose candidates were all dropped. */
  readonly forward: Match[];
  /** The same for the target words. */
  readonly backward: Match[];
}

/** `keep` is asked whether a candidate may count, and so can drop some at random. */
type Matcher = (source: Matrix, target: Matrix, keep?: () => boolean) => Matches;

/** Matches unit vectors by CSLS, for loops that do so often. One table of bytes serves both ways. */
export function createMatcher(): Matcher {
  const compare = cosineTables();
  return (source, target, keep = () => true) => {
    const strips = compare(source, target);
    const sources = createStandings(source.rows, target.rows);
    const targets = createStandings(target.rows, source.rows);
    for (const strip of strips) gatherNeighbors(strip, sources, targets);
    measureCrowding(sources);
    measureCrowding(targets);
    for (const strip of strips) chooseBest(strip, sources, targets, keep);

    const match = (row: number, column: number): Match => {
      const { first, stride, cosines } = strips[Math.floor(column / strips[0].count)];
      return {
        source: row,
        target: column,
        cosine: cosines[row * stride + column - first] / FULL_COSINE,
        crowding: (sources.crowding[row] + targets.crowding[column]) / (2 * UNIT),
      };
    };
    return {
      forward: [...sources.best].flatMap((best, row) => (best < 0 ? [] : [match(row, best)])),
      backward: [...targets.best].flatMap((best, column) =>
        best < 0 ? [] : [match(best, column)],
      ),
    };
  };
}

/** Every word's match. Words that chose each other come twice. */
export function bothWays({ forward, backward }: Matches): Match[] {
  return [...forward, ...backward];
}

/** The pairs of words that chose each other. */
export function mutualMatches({ forward, backward }: Matches): Match[] {
  const chosen = new Map(backward.map(({ source, target }) => [target, source]));
  return forward.filter(({ source, target }) => chosen.get(target) === source);
}

export function meanCosine(matches: readonly Match[]): number {
  return matches.reduce((sum, { cosine }) => sum + cosine, 0) / matches.length;
}

/** Scores are integers, in which this is a cosine of 1. */
const UNIT = NEIGHBORS * FULL_COSINE;

type Standings = ReturnType<typeof createStandings>;

function createStandings(words: number, candidates: number) {
  const neighbors = Math.min(NEIGHBORS, candidates);
  return {
    words,
    neighbors,
    /** Each word's highest cosines, lowest first. */
    nearest: new Uint8Array(words * neighbors),
    /** The lowest of those, apart so that the scan reads them in a row. */
    floors: new Uint8Array(words),
    crowding: new Int32Array(words),
    best: new Int32Array(words).fill(-1),
    scores: new Int32Array(words).fill(-2 * UNIT),
  };
}

function gatherNeighbors(
  { first, count, stride, cosines }: Strip,
  sources: Standings,
  targets: Standings,
) {
  const { floors } = targets;
  for (let row = 0; row < sources.words; row++) {
    const offset = row * stride - first;
    let floor = sources.floors[row];
    for (let column = first, end = first + count; column < end; column++) {
      const cosine = cosines[offset + column];
      if (cosine > floor) floor = admit(sources, row, cosine);
      if (cosine > floors[column]) admit(targets, column, cosine);
    }
  }
}

/** Replaces a word's farthest neighbour, and returns the cosine of the one that is now farthest. */
function admit({ nearest, floors, neighbors }: Standings, word: number, cosine: number): number {
  const start = word * neighbors;
  let place = start;
  for (; place < start + neighbors - 1 && nearest[place + 1] < cosine; place++) {
    nearest[place] = nearest[place + 1];
  }
  nearest[place] = cosine;
  floors[word] = nearest[start];
  return nearest[start];
}

function measureCrowding({ words, neighbors, nearest, crowding }: Standings): void {
  for (let word = 0; word < words; word++) {
    let sum = 0;
    for (let place = 0; place < neighbors; place++) sum += nearest[word * neighbors + place];
    crowding[word] = Math.round((sum * NEIGHBORS) / neighbors);
  }
}

/** Only a candidate that would lead is put to `keep`: dropping the others changes nothing. */
function chooseBest(
  strip: Strip,
  sources: Standings,
  targets: Standings,
  keep: () => boolean,
): void {
  const { first, count, stride, cosines } = strip;
  const { crowding, scores } = targets;
  const weight = 2 * NEIGHBORS;
  for (let row = 0; row < sources.words; row++) {
    const offset = row * stride - first;
    const rowCrowding = sources.crowding[row];
    let rowScore = sources.scores[row];
    for (let column = first, end = first + count; column < end; column++) {
      const twice = weight * cosines[offset + column];
      if (twice - crowding[column] > rowScore && keep()) {
        rowScore = twice - crowding[column];
        sources.best[row] = column;
      }
      if (twice - rowCrowding > scores[column] && keep()) {
        scores[column] = twice - rowCrowding;
        targets.best[column] = row;
      }
    }
    sources.scores[row] = rowScore;
  }
}
