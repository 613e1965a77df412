import type { Matrix } from "@clsts/kernels";
import type { Accused, Concordance, Usage } from "./concordance.js";
import { type Selection, type Side, type SideName, weightedMean } from "./pair.js";

/** How well the words of two texts answer each other, by their vectors or by the catalogue's usage. */
export class Fit {
  readonly closest: Usage["closest"];
  readonly counts: Usage["counts"];
  readonly #cells: Usage["cells"];

  constructor(
    readonly source: Side,
    readonly target: Side,
    similarities: Matrix,
    concordance: Concordance,
    readonly accused: Accused,
  ) {
    const { cells, closest, counts } = concordance.usageOf(source, target, similarities, accused);
    this.closest = closest;
    this.counts = counts;
    this.#cells = cells;
  }

  /** A word's highest similarity to some words of the other side. */
  closestAmong(side: SideName, here: number, selection: Selection): number {
    const cells = this.#cells;
    const columns = this.target.size;
    const count = side === "source" ? columns : this.source.size;
    const step = side === "source" ? 1 : columns;
    let cell = side === "source" ? here * columns : here;
    let most = 0;
    for (let there = 0; there < count; there++, cell += step) {
      if (cells[cell] > most && selection[there]) most = cells[cell];
    }
    return most;
  }

  /** `closestAmong` for each word of a side. */
  allClosest(side: SideName, selection: Selection): number[] {
    const closest: number[] = [];
    for (let here = 0; here < this[side].size; here++)
      closest.push(this.closestAmong(side, here, selection));
    return closest;
  }

  /** How much of a side, or of some of its words, the other has, from 0 to 1. */
  cover(side: SideName, selection?: Selection): number {
    return weightedMean(this[side], this.closest[side], selection);
  }

  get meanCover(): number {
    return (this.cover("source") + this.cover("target")) / 2;
  }
}
