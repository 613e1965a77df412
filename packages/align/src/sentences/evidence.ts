// What a side's words say about which sentences they translate. As in Moore (2002), a word's
// evidence is the log of how much better a group explains it than the text around does.
import type { Matrix } from "@clsts/kernels";
import type { EncodedText } from "@clsts/scorers";
import { discountOf } from "../discount.js";
import type { Band } from "./band.js";

/** The most sentences on one side of a group. */
export const LONGEST_SIDE = 5;

/** A word's affinity to a sentence is exp(SHARPNESS × its best similarity there). */
const SHARPNESS = 8;
/**
 * Two matches of this similarity are added to each word's total, so that the best of many poor ones
 * is not taken for a good one. It is lower between languages whose translations score lower.
 */
const BACKGROUND = { similarity: 0.5, perDiscount: 1.5 };
/** The share of words that a translation leaves unexplained. */
const UNEXPLAINED = 0.03;
/** How fast affinity falls as two words' relative places in their groups differ. */
const TENSION = 4;
/** Makes up for what the tension takes from words that are roughly in place. */
const TENSION_OFFSET = 1 + TENSION / 4;

/** One sentence against the other side's sentences from `first` on. */
interface Profile {
  readonly first: number;
  readonly count: number;
  /** For each of those sentences and each word, its affinity there, and the place of its match. */
  readonly affinities: Float32Array;
  readonly matches: Uint16Array;
  /** For each of those sentences and each length of a run from it, the evidence for that run. */
  readonly runs: Float32Array;
}

/** The evidence of one side's words. Its band has that side's sentences as rows. */
export class WordEvidence {
  readonly #own: readonly EncodedText[];
  readonly #other: readonly EncodedText[];
  readonly #profiles: Profile[];
  readonly #meanWeight: number;

  constructor(own: readonly EncodedText[], other: readonly EncodedText[], band: Band) {
    this.#own = own;
    this.#other = other;
    this.#profiles = own.map(({ words }, row) => {
      const first = band.first[row];
      const count = Math.min(band.last[row] + 1, other.length) - first;
      return {
        first,
        count,
        affinities: new Float32Array(count * words.length),
        matches: new Uint16Array(count * words.length),
        runs: new Float32Array(count * LONGEST_SIDE),
      };
    });
    const weights = own.flatMap(({ words }) => words.map((word) => word.weight));
    this.#meanWeight = weights.reduce((sum, weight) => sum + weight, 0) / weights.length;
  }

  /** Takes the similarities of a sentence's words (rows) to those of a sentence in its band. */
  observe(sentence: number, other: number, { rows, columns, data }: Matrix): void {
    const { first, affinities, matches } = this.#profiles[sentence];
    for (let word = 0, at = (other - first) * rows; word < rows; word++, at++) {
      let best = 0;
      for (let column = 0; column < columns; column++) {
        if (data[word * columns + column] <= best) continue;
        best = data[word * columns + column];
        matches[at] = column;
      }
      affinities[at] = Math.exp(SHARPNESS * best);
    }
  }

  /** To be called for each sentence, once everything in its band has been observed. */
  settle(sentence: number): void {
    const { first, count, affinities, runs } = this.#profiles[sentence];
    const { words, language } = this.#own[sentence];
    const discount = discountOf(language, this.#other.at(first)?.language);
    const similarity = BACKGROUND.similarity - BACKGROUND.perDiscount * discount;
    const background = 2 * Math.exp(SHARPNESS * similarity);
    let chances = 0;
    for (let at = 0; at < count; at++) chances += chancesIn(this.#other, first + at, 1);
    for (let word = 0; word < words.length; word++) {
      let total = background;
      for (let at = word; at < affinities.length; at += words.length) total += affinities[at];
      for (let at = word; at < affinities.length; at += words.length) {
        affinities[at] *= chances / total;
      }
    }
    const best = new Float32Array(words.length);
    for (let at = 0; at < count; at++) {
      best.fill(0);
      for (let extra = 0; extra < LONGEST_SIDE && at + extra < count; extra++) {
        const runChances = chancesIn(this.#other, first + at, extra + 1);
        let sum = 0;
        for (let word = 0; word < words.length; word++) {
          best[word] = Math.max(best[word], affinities[(at + extra) * words.length + word]);
          sum += words[word].weight * logOdds(best[word] / runChances);
        }
        runs[at * LONGEST_SIDE + extra] = words.length > 0 ? sum / this.#meanWeight : 0;
      }
    }
  }

  /** Whether the band holds every pair of sentences in a group. */
  covers(start: number, count: number, otherStart: number, otherCount: number): boolean {
    const top = this.#profiles[start];
    const bottom = this.#profiles[start + count - 1];
    return otherStart >= bottom.first && otherStart + otherCount <= top.first + top.count;
  }

  /** That a sentence is translated somewhere in a run of the other side. A look-up. */
  anywhere(sentence: number, otherStart: number, otherCount: number): number {
    const { first, runs } = this.#profiles[sentence];
    return runs[(otherStart - first) * LONGEST_SIDE + otherCount - 1];
  }

  /** That a run is translated by another in much the same order, as in Dyer et al. (2013). */
  inOrder(start: number, count: number, otherStart: number, otherCount: number): number {
    const length = wordsIn(this.#own, start, count);
    const otherLength = wordsIn(this.#other, otherStart, otherCount) || 1;
    const scale = TENSION_OFFSET / chancesIn(this.#other, otherStart, otherCount);
    let sum = 0;
    for (let sentence = start, place = 0.5; sentence < start + count; sentence++) {
      const { first, affinities, matches } = this.#profiles[sentence];
      const { words } = this.#own[sentence];
      for (let word = 0; word < words.length; word++, place++) {
        let affinity = 0;
        for (let other = otherStart, before = 0.5; other < otherStart + otherCount; other++) {
          const at = (other - first) * words.length + word;
          const distance = Math.abs(place / length - (before + matches[at]) / otherLength);
          affinity += affinities[at] * Math.exp(-TENSION * distance);
          before += this.#other[other].words.length;
        }
        sum += (words[word].weight / this.#meanWeight) * logOdds(affinity * scale);
      }
    }
    return sum;
  }
}

function logOdds(ratio: number): number {
  return Math.log(UNEXPLAINED + (1 - UNEXPLAINED) * ratio);
}

/** A word's best match by chance improves with a run's length, about as its square root. */
function chancesIn(texts: readonly EncodedText[], start: number, count: number): number {
  return Math.sqrt(wordsIn(texts, start, count) + count);
}

function wordsIn(texts: readonly EncodedText[], start: number, count: number): number {
  let sum = 0;
  for (let at = start; at < start + count; at++) sum += texts[at].words.length;
  return sum;
}
