import type { Matrix } from "@clsts/kernels";
import { type Concordance, dice } from "./concordance.js";
import type { Accused } from "./occurrences.js";
import { type Side, type SideName, weightedMean } from "./pair.js";

/** A word with a counterpart this close needs no help from the catalogue. */
const SETTLED = 0.8;
/** Between longer texts, the few terms of a project change little and cost much. */
const MOST_CELLS = 1600;

/** How well the words of two texts answer each other, by their vectors or by the catalogue's usage. */
export class Fit {
  /** For each word, its similarity to its closest counterpart. */
  readonly closest: Record<SideName, number[]>;
  /** For each word, the number of other entries that have it. */
  readonly counts: Record<SideName, number[]>;
  readonly #cells: Float32Array;
  readonly #columns: number;

  constructor(
    readonly source: Side,
    readonly target: Side,
    { rows, columns, data }: Matrix,
    concordance: Concordance,
    readonly accused: Accused,
  ) {
    const ours: number[] = [];
    const theirs: number[] = [];
    for (let row = 0; row < rows; row++) ours.push(highestOf(data, row * columns, 1, columns));
    for (let column = 0; column < columns; column++)
      theirs.push(highestOf(data, column, columns, rows));
    const owns = source.stems.map((stem) => concordance.find("source", stem));
    const others = target.stems.map((stem) => concordance.find("target", stem));
    const counts = owns.map((found) => found.count(accused));
    const otherCounts = others.map((found) => found.count(accused));
    let cells = data;
    for (let row = 0; row < rows && rows * columns <= MOST_CELLS; row++) {
      const count = counts[row];
      for (let column = 0; column < columns; column++) {
        const otherCount = otherCounts[column];
        const weaker = Math.min(ours[row], theirs[column]);
        if (weaker >= SETTLED || dice(count, count, otherCount) <= weaker) continue;
        const together = owns[row].countWith(others[column], accused);
        const similarity = dice(together, count, otherCount);
        if (together === 0 || similarity <= cells[row * columns + column]) continue;
        if (cells === data) cells = data.slice();
        cells[row * columns + column] = similarity;
        ours[row] = Math.max(ours[row], similarity);
        theirs[column] = Math.max(theirs[column], similarity);
      }
    }
    this.counts = { source: counts, target: otherCounts };
    this.closest = { source: ours, target: theirs };
    this.#cells = cells;
    this.#columns = columns;
  }

  /** Between a word of `side` and a word of the other. */
  similarity(side: SideName, here: number, there: number): number {
    return this.#cells[
      side === "source" ? here * this.#columns + there : there * this.#columns + here
    ];
  }

  /** A word's highest similarity to those words of the other side that pass a test. */
  closestAmong(side: SideName, here: number, test: (there: number) => boolean): number {
    const { size } = side === "source" ? this.target : this.source;
    let most = 0;
    for (let there = 0; there < size; there++) {
      if (test(there)) most = Math.max(most, this.similarity(side, here, there));
    }
    return most;
  }

  /** How much of a side the other has, from 0 to 1. */
  cover(side: SideName): number {
    return weightedMean(this[side], (at) => this.closest[side][at]);
  }

  get meanCover(): number {
    return (this.cover("source") + this.cover("target")) / 2;
  }
}

/** The highest of `count` cells that are `step` apart, or 0. */
function highestOf(cells: Float32Array, first: number, step: number, count: number): number {
  let most = 0;
  for (let at = 0; at < count; at++) most = Math.max(most, cells[first + at * step]);
  return most;
}
