import type { LinkedPair } from "../linked-pair.js";
import type { Side } from "./side.js";

/** Links below this similarity, and those of words below this share of the mean weight, may be chance. */
const SURE_LINK = 0.4;
const LIGHT = 0.5;
/** In words. */
const SCOPE = 4;

/** A pair as one of its texts sees it. `here` is a position in that text and `there` in the other. */
export class View {
  #landmarks: (readonly [here: number, there: number])[] | undefined;

  constructor(
    readonly pair: LinkedPair,
    readonly name: "source" | "target",
    readonly own: Side,
    readonly other: Side,
  ) {}

  similarity(here: number, there: number): number {
    const { data, columns } = this.pair.similarities;
    return data[this.name === "source" ? here * columns + there : there * columns + here];
  }

  /** The other text's word that is most like this one. */
  closest(here: number): number {
    let best = 0;
    for (let there = 1; there < this.other.traits.length; there++) {
      if (this.similarity(here, there) > this.similarity(here, best)) best = there;
    }
    return best;
  }

  /**
   * The fewest steps from words of this text to words of the other, across one link. It is small
   * when both are in the clause that says the same, whatever the order of the clauses.
   */
  distance(from: readonly number[], to: readonly number[]): number {
    const { own, other } = this;
    this.#landmarks ??= this.#findLandmarks();
    // A short text may have no sure link, and has nowhere else for the words to be.
    let least = Math.max(own.traits.length, other.traits.length) / 2;
    if (least > SCOPE) least *= 2;
    for (const [here, there] of this.#landmarks) {
      least = Math.min(least, own.gap(from, here) + other.gap(to, there));
    }
    return least;
  }

  /** How well the words around these are translated, from 0 to 1. Near and heavy words count most. */
  support(around: readonly number[]): number {
    let sum = 0;
    let total = 0;
    this.own.text.words.forEach(({ weight }, here) => {
      const gap = this.own.gap(around, here);
      if (gap === 0 || gap > SCOPE) return;
      sum += (this.similarity(here, this.closest(here)) * weight) / gap;
      total += weight / gap;
    });
    // A lone "No" has nothing around it.
    return total === 0 ? 0.6 : sum / total;
  }

  #findLandmarks(): (readonly [number, number])[] {
    const [isOwn, isOther] = [landmarkTest(this.own), landmarkTest(this.other)];
    return this.pair.source.words
      .map((_, row) => {
        const column = this.pair.targetOf[row];
        return this.name === "source" ? ([row, column] as const) : ([column, row] as const);
      })
      .filter(
        ([here, there]) =>
          isOwn(here) && isOther(there) && this.similarity(here, there) >= SURE_LINK,
      );
  }
}

/** Light words and negators recur, so their links do not show which clause is which. */
function landmarkTest({ text: { words }, negators }: Side): (at: number) => boolean {
  const least = (LIGHT * words.reduce((sum, { weight }) => sum + weight, 0)) / words.length;
  return (at) => at >= 0 && words[at].weight >= least && !negators.includes(at);
}
