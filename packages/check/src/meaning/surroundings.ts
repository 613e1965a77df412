import { Concordance } from "./concordance.js";
import { Fit } from "./fit.js";
import type { Pair, Side, SideName } from "./pair.js";

/** A few pairs, or a shifted file, say nothing of what true translations are like. */
const PRIOR = { pairs: 10, score: 0.65, leastScore: 0.55, lengthRatio: 1.1 };
/** The length of a word or two says little of a language's. */
const TELLING_LENGTH = 20;
/** The median source of running text has at least this many words. An interface's has three or four. */
const PROSE_WORDS = 12;

/** The pairs that one is judged among, in their order, and what is usual for them. */
export class Surroundings {
  readonly concordance: Concordance;
  /** What a true translation scores here. */
  readonly typicalScore: number;
  /** For each side, the share of the pairs in which it has more negations than the other. */
  readonly surplusRates: Record<SideName, number>;
  /** Whether these are sentences of running text, whose scores vary less than those of labels. */
  readonly isProse: boolean;
  readonly #lengthRatio: number;
  readonly #fits = new Map<Pair, Fit>();

  constructor(readonly pairs: readonly Pair[]) {
    this.concordance = new Concordance(pairs);
    const scores = pairs.map(({ score }) => score);
    this.typicalScore = Math.max(PRIOR.leastScore, medianWithPrior(scores, PRIOR.score));
    const words = pairs.map(({ source }) => source.stems.length);
    this.isProse = medianWithPrior(words, 0) >= PROSE_WORDS;
    const ratios = pairs
      .filter(({ source }) => source.length >= TELLING_LENGTH)
      .map(({ source, target }) => target.length / source.length);
    this.#lengthRatio = medianWithPrior(ratios, PRIOR.lengthRatio);
    const rateOf = (side: SideName) =>
      pairs.filter((pair) => surplusOf(pair, side) > 0).length / (pairs.length + PRIOR.pairs);
    this.surplusRates = { source: rateOf("source"), target: rateOf("target") };
  }

  fitOf(pair: Pair): Fit {
    let fit = this.#fits.get(pair);
    if (!fit) {
      // Pairs are judged in order, and only neighbours ask for each other's.
      if (this.#fits.size > 2) this.#fits.clear();
      const accused = this.concordance.standIns(pair);
      fit = new Fit(pair.source, pair.target, pair.similarities, this.concordance, accused);
      this.#fits.set(pair, fit);
    }
    return fit;
  }

  /** The logarithm of a translation's length over the usual one for such a source. */
  stretch(source: Pick<Side, "length">, target: Pick<Side, "length">): number {
    return Math.log(target.length / source.length / this.#lengthRatio);
  }
}

/** How many more negations a side has than the other. */
export function surplusOf({ source, target }: Pair, side: SideName): number {
  return (source.negations.length - target.negations.length) * (side === "source" ? 1 : -1);
}

function medianWithPrior(values: readonly number[], prior: number): number {
  const sorted = new Float64Array(values.concat(Array(PRIOR.pairs).fill(prior))).sort();
  return sorted[sorted.length >> 1];
}
