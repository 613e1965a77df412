import { type ConcordanceKernels, dice } from "./kernels.js";
import { SAMPLE } from "./layout.js";
import { viewsOfConcordance } from "./views.js";

/** It keeps its lists as objects, and not in the arena. */
export function plainConcordance(buffer: ArrayBufferLike): ConcordanceKernels {
  const views = viewsOfConcordance(buffer);
  const lists = new Map<number, { places: number[]; set: Set<number> }>();
  const placesOf = (key: number) => lists.get(key)?.places ?? [];

  function listTexts(texts: number): void {
    lists.clear();
    for (let place = 0, at = 0; place < texts; place++) {
      for (; at < views.textEnds[place]; at++) {
        const list = lists.get(views.keys[at]) ?? { places: [], set: new Set<number>() };
        lists.set(views.keys[at], list);
        if (!list.set.has(place)) list.places.push(place);
        list.set.add(place);
      }
    }
  }

  function countTexts(key: number, first: number, second: number): number {
    const set = lists.get(key)?.set;
    return set ? set.size - Number(set.has(first)) - Number(set.has(second)) : 0;
  }

  function countAmong(key: number, other: number, first: number, second: number): number {
    const places = placesOf(key);
    const set = lists.get(other)?.set;
    const step = Math.ceil(places.length / SAMPLE);
    let count = 0;
    for (let at = 0; at < places.length; at += step) {
      if (set?.has(places[at]) && places[at] !== first && places[at] !== second) count += step;
    }
    return count;
  }

  function countTogether(key: number, other: number, first: number, second: number): number {
    return placesOf(key).length <= placesOf(other).length
      ? countAmong(key, other, first, second)
      : countAmong(other, key, first, second);
  }

  function fitPair(rows: number, columns: number, settled: number, first: number, second: number) {
    const { pairKeys: keys, pairCounts: counts, pairClosest: closest, pairCells: cells } = views;
    const raise = (row: number, column: number, similarity: number) => {
      closest[row] = Math.max(closest[row], similarity);
      closest[column] = Math.max(closest[column], similarity);
    };
    const forEachCell = (visit: (row: number, column: number, cell: number) => void) => {
      for (let cell = 0; cell < rows * columns; cell++)
        visit(Math.floor(cell / columns), rows + (cell % columns), cell);
    };
    for (let at = 0; at < rows + columns; at++) counts[at] = countTexts(keys[at], first, second);
    closest.fill(0);
    forEachCell((row, column, cell) => raise(row, column, cells[cell]));
    forEachCell((row, column, cell) => {
      const weaker = Math.min(closest[row], closest[column]);
      if (weaker >= settled || dice(counts[row], counts[row], counts[column]) <= weaker) return;
      const together = countTogether(keys[row], keys[column], first, second);
      const similarity = dice(together, counts[row], counts[column]);
      if (together === 0 || similarity <= cells[cell]) return;
      cells[cell] = similarity;
      raise(row, column, similarity);
    });
  }

  function findPartner(key: number, first: number, second: number): number {
    const places = placesOf(key).filter((place) => place !== first && place !== second);
    const step = Math.ceil(places.length / SAMPLE);
    const tallies = new Map<number, number>();
    let best = 0;
    for (const place of places.filter((_, turn) => turn % step === 0)) {
      const keys = views.keys.subarray(views.textEnds[place - 1] ?? 0, views.textEnds[place]);
      for (const [at, other] of keys.entries()) {
        if (other < 0 || (other & 1) === (key & 1) || keys.indexOf(other) < at) continue;
        const together = (tallies.get(other) ?? 0) + step;
        tallies.set(other, together);
        const strength = dice(together, places.length, countTexts(other, first, second));
        if (strength <= best) continue;
        best = strength;
        views.partner.set([place, at]);
      }
    }
    return best;
  }

  return { listTexts, countTexts, countAmong, countTogether, findPartner, fitPair };
}
