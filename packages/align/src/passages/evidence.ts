// What a pair of sentences says for a passage. The figures were chosen on the tuning sets.
import { type EncodedText, weighted } from "@clsts/scorers";
import { discountOf } from "../discount.js";
import { joinTexts } from "../join-texts.js";
import type { Fragment } from "./fragments.js";

/** Sentences on one topic seldom score above this, and translations seldom below. */
const NEUTRAL_SCORE = { acrossLanguages: 0.44, withinLanguage: 0.53 };

/** The packs were trained against English, so two other languages agree less closely. */
const DISCOUNT_WITHOUT_ENGLISH = 0.03;

/** Independent texts often share one quotation, so no one pair makes a passage by default. */
const MAXIMUM_PAIR_EVIDENCE = 5;

/** Sentences are only tried together if one of them comes this close to the other side alone. */
const MINIMUM_PART_SCORE = 0.33;

/** The evidence that a passage needs for each matched word, up to a length that rules out chance. */
const MINIMUM_DENSITY = 0.12;
const CONVINCING_WORDS = 250;

const SKIP_COST = { sentence: 0.5, word: 0.05 };

/** The fragments from `first` up to, but not including, `next`. */
export type Range = readonly [first: number, next: number];

/** Fragments of the suspect and of a source that are taken as translations. One side may be empty. */
export interface Step {
  readonly suspect: Range;
  readonly source: Range;
  /** The mean of the two sides' numbers of words. */
  readonly words: number;
  readonly score: number;
  readonly evidence: number;
}

/** The evidence of any step between the suspect and one source. */
export class Evidence {
  readonly #scores = new Map<number, number>();
  readonly #neutral: number;

  constructor(
    readonly suspect: readonly Fragment[],
    readonly source: readonly Fragment[],
    languages: readonly [suspect: string, source: string],
  ) {
    this.#neutral = neutralScore(...languages);
  }

  /** A pair counts by its length times its lead over the neutral score. */
  pair(suspect: Range, source: Range): Step | undefined {
    const [left, right] = [this.suspect.slice(...suspect), this.source.slice(...source)];
    let score = this.#closestPart(suspect, source);
    if (left.length + right.length > 2) {
      if (score < MINIMUM_PART_SCORE) return undefined;
      const sides = [joinTexts(left), joinTexts(right)] as const;
      // In copied text this rules out nearly every join, which would be most of the work.
      if (highestScore(...sides) <= score) return undefined;
      const together = weighted.score(...sides) ?? 0;
      // A neighbour that brings the sides no closer would add only its length.
      if (together <= score) return undefined;
      score = together;
    }
    const words = (wordsIn(left) + wordsIn(right)) / 2;
    return { suspect, source, words, score, evidence: words * (score - this.#neutral) };
  }

  /** A fragment with no counterpart counts against a passage. */
  skip(suspect: Range, source: Range): Step {
    const skipped = wordsIn(this.suspect.slice(...suspect)) + wordsIn(this.source.slice(...source));
    const evidence = -SKIP_COST.sentence - SKIP_COST.word * skipped;
    return { suspect, source, words: 0, score: 0, evidence };
  }

  #closestPart(suspect: Range, source: Range): number {
    let closest = 0;
    for (let row = suspect[0]; row < suspect[1]; row++) {
      for (let column = source[0]; column < source[1]; column++) {
        const cell = row * this.source.length + column;
        const score =
          this.#scores.get(cell) ?? weighted.score(this.suspect[row], this.source[column]) ?? 0;
        this.#scores.set(cell, score);
        closest = Math.max(closest, score);
      }
    }
    return closest;
  }
}

/** The fragments of one side that a run of steps covers. */
export function extent(steps: readonly Step[], side: "suspect" | "source"): Range {
  return [steps[0][side][0], steps[steps.length - 1][side][1]];
}

export function totalEvidence(steps: readonly Step[]): number {
  return steps.reduce((sum, step) => sum + Math.min(step.evidence, MAXIMUM_PAIR_EVIDENCE), 0);
}

/**
 * Whether the steps are close throughout, as a translation is. Two reports of one event gather
 * evidence too, but thinly, from loose matches with gaps between them.
 */
export function isDense(steps: readonly Step[]): boolean {
  const words = steps.reduce((sum, step) => sum + step.words, 0);
  const evidence = steps.reduce((sum, step) => sum + step.evidence, 0);
  return evidence >= MINIMUM_DENSITY * Math.min(words, CONVINCING_WORDS);
}

/** The most that `weighted` can give. It leaves the longer text's surplus of words unpaired. */
function highestScore(first: EncodedText, second: EncodedText): number {
  const surplus = Math.abs(first.words.length - second.words.length);
  const { words } = first.words.length > second.words.length ? first : second;
  let total = 0;
  let lightest = Infinity;
  for (const { weight } of words) {
    total += weight;
    lightest = Math.min(lightest, weight);
  }
  return 1 - (surplus * lightest) / total / 2;
}

function neutralScore(first: string, second: string): number {
  if (first === second) return NEUTRAL_SCORE.withinLanguage;
  const discount = discountOf(first, second);
  const hasEnglish = first === "en" || second === "en";
  return NEUTRAL_SCORE.acrossLanguages - discount - (hasEnglish ? 0 : DISCOUNT_WITHOUT_ENGLISH);
}

function wordsIn(texts: readonly EncodedText[]): number {
  return texts.reduce((sum, { words }) => sum + words.length, 0);
}
