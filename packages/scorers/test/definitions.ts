// The scorers' definitions, written naively over lists of words.
import type { Pack } from "@clsts/vectors";

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export function cosine(first: number[], second: number[]): number {
  const dot = sum(first.map((value, k) => value * second[k]));
  return dot / Math.hypot(...first) / Math.hypot(...second);
}

export function knownVectors(pack: Pack, words: string[]): number[][] {
  const rows = words.map((word) => pack.indexOf(word)).filter((row) => row >= 0);
  return rows.map((row) => [...pack.vectorAt(row)]);
}

/** Every way to pair min(rows, columns) rows and columns one to one. */
export function matchings(rows: number, columns: number): [number, number][][] {
  if (rows > columns) {
    return matchings(columns, rows).map((pairs) => pairs.map(([column, row]) => [row, column]));
  }
  if (rows === 0) return [[]];
  return matchings(rows - 1, columns).flatMap((pairs) =>
    [...Array(columns).keys()]
      .filter((column) => pairs.every(([, taken]) => taken !== column))
      .map((column): [number, number][] => [...pairs, [rows - 1, column]]),
  );
}

export const PAPER_A = {
  greedy(source: number[][], target: number[][]): number {
    const side = (from: number[][], to: number[][]) =>
      sum(from.map((s) => Math.max(...to.map((t) => cosine(s, t))))) / from.length;
    return (side(source, target) + side(target, source)) / 2;
  },
  optimal(source: number[][], target: number[][]): number {
    const totals = matchings(source.length, target.length).map((pairs) =>
      sum(pairs.map(([s, t]) => cosine(source[s], target[t]))),
    );
    const factor = (source.length + target.length) / (2 * source.length * target.length);
    return Math.max(...totals) * factor;
  },
  mean(source: number[][], target: number[][]): number {
    const centre = (bag: number[][]) =>
      bag[0].map((_, k) => sum(bag.map((v) => v[k])) / bag.length);
    return cosine(centre(source), centre(target));
  },
};

export function describeWord(pack: Pack, word: string) {
  const rank = pack.indexOf(word) >= 0 ? pack.indexOf(word) : 30_000;
  const prefixes = [...word].map((_, cut) => word.slice(0, word.length - cut));
  const usable = prefixes.filter((prefix) => prefix === word || prefix.length >= 4);
  return {
    weight: Math.log(2 + rank) ** 2,
    vector: knownVectors(pack, usable).at(0),
    trigrams: new Set(rank < 240 ? [] : [...word].map((_, at) => ` ${word} `.slice(at, at + 3))),
  };
}

type Description = ReturnType<typeof describeWord>;

function wordSimilarity(s: Description, t: Description): number {
  const meaning = s.vector && t.vector ? cosine(s.vector, t.vector) : 0;
  const shared = [...s.trigrams].filter((trigram) => t.trigrams.has(trigram)).length;
  const spelling = shared / Math.sqrt(s.trigrams.size * t.trigrams.size);
  return spelling > 0.4 ? Math.max(spelling, meaning) : meaning;
}

/** The score under each best matching, as ties may be weighed differently. None without evidence. */
export function weightedScores(source: Description[], target: Description[]): number[] {
  const table = source.map((s) => target.map((t) => wordSimilarity(s, t)));
  if (table.flat().every((similarity) => similarity === 0)) return [];
  const total = (pairs: [number, number][]) => sum(pairs.map(([s, t]) => table[s][t]));
  const side = (pairs: [number, number][], words: Description[], end: 0 | 1) =>
    sum(pairs.map((pair) => table[pair[0]][pair[1]] * words[pair[end]].weight)) /
    sum(words.map(({ weight }) => weight));

  const all = matchings(source.length, target.length);
  const best = Math.max(...all.map(total));
  return all
    .filter((pairs) => total(pairs) > best - 1e-6)
    .map((pairs) => (side(pairs, source, 0) + side(pairs, target, 1)) / 2);
}
