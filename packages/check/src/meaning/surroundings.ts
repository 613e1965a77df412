import { Concordance } from "./concordance.js";
import { Fit } from "./fit.js";
import { type Pair, type Side, type SideName, similaritiesOf, surplusOf } from "./pair.js";
import { PooledTexts } from "./pooled-texts.js";

/** A few pairs, or a shifted file, say nothing of what true translations are like. */
const PRIOR = { pairs: 10, score: 0.65, leastScore: 0.55, lengthRatio: 1.1 };
/** The length of a word or two says little of a language's. */
const TELLING_LENGTH = 20;
/** The median source of running text has at least this many words. An interface's has three or four. */
const PROSE_WORDS = 12;

/** The pairs that one is judged among, in their order, and what is usual for them. */
export class Surroundings {
  /** What a true translation scores here. */
  readonly typicalScore: number;
  /** Whether these are sentences of running text, whose scores vary less than those of labels. */
  readonly isProse: boolean;
  readonly #lengthRatio: number;
  readonly #fits = new Map<Pair, Fit>();
  readonly #surpluses = { source: 0, target: 0 };
  #concordance: Concordance | undefined;
  #pooledSources: PooledTexts | undefined;

  constructor(readonly pairs: readonly Pair[]) {
    const scores: number[] = [];
    const ratios: number[] = [];
    let long = 0;
    for (const pair of pairs) {
      const { source, target } = pair;
      scores.push(pair.score);
      if (source.length >= TELLING_LENGTH) ratios.push(target.length / source.length);
      if (source.size >= PROSE_WORDS) long++;
      const surplus = surplusOf(pair, "source");
      if (surplus !== 0) this.#surpluses[surplus > 0 ? "source" : "target"]++;
    }
    this.typicalScore = Math.max(PRIOR.leastScore, medianWithPrior(scores, PRIOR.score));
    this.isProse = 2 * long >= pairs.length + PRIOR.pairs;
    this.#lengthRatio = medianWithPrior(ratios, PRIOR.lengthRatio);
  }

  get concordance(): Concordance {
    this.#concordance ??= new Concordance(this.pairs);
    return this.#concordance;
  }

  get pooledSources(): PooledTexts {
    this.#pooledSources ??= new PooledTexts(this.pairs.map(({ source }) => source));
    return this.#pooledSources;
  }

  /** The share of the pairs in which a side has more negations than the other. */
  surplusRate(side: SideName): number {
    return this.#surpluses[side] / (this.pairs.length + PRIOR.pairs);
  }

  fitOf(pair: Pair): Fit {
    let fit = this.#fits.get(pair);
    if (!fit) {
      // Pairs are judged in order, and only neighbours ask for each other's.
      if (this.#fits.size > 2) this.#fits.clear();
      const accused = this.concordance.standIns(pair);
      fit = new Fit(pair.source, pair.target, similaritiesOf(pair), this.concordance, accused);
      this.#fits.set(pair, fit);
    }
    return fit;
  }

  /** The logarithm of a translation's length over the usual one for such a source. */
  stretch(source: Pick<Side, "length">, target: Pick<Side, "length">): number {
    return Math.log(target.length / source.length / this.#lengthRatio);
  }

  /** The lengths of the sources for which a translation's `stretch` is at most `misfit` either way. */
  sourceLengthsFor({ length }: Side, misfit: number): { least: number; most: number } {
    const usual = length / this.#lengthRatio;
    return { least: usual / Math.exp(misfit), most: usual * Math.exp(misfit) };
  }
}

function medianWithPrior(values: readonly number[], prior: number): number {
  const all = new Float64Array(values.length + PRIOR.pairs).fill(prior);
  all.set(values);
  return all.sort()[all.length >> 1];
}
