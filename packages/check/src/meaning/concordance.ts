// Where each word of a catalogue occurs. Two words that keep occurring together are this project's
// translation of each other, whatever their vectors say. An entry is never its own witness.
import type { Word } from "@clsts/scorers";
import { Occurrences, SAMPLE, WordIndex } from "./occurrences.js";
import { OTHER_SIDE, type Pair, type SideName } from "./pair.js";

/** With this many entries, leaving one out changes nothing, so answers can be shared. */
const FREQUENT = 8;
/** What is taken off a count, since one other entry may have the same fault. */
const FLUKE = 0.7;
const NOBODY: readonly Pair[] = [];

/** A word of the other language, and how firmly the catalogue ties it to the one asked about. */
export interface Rendering {
  readonly word: Word;
  readonly stem: number;
  readonly strength: number;
}

/** Its results are kept by its identity, so make it once. */
export type Test = (pair: Pair) => boolean;

export class Concordance {
  /** A source that recurs counts once, by its first entry. */
  readonly #firsts = new Map<string, Pair>();
  readonly #sources: WordIndex;
  readonly #targets: WordIndex;
  readonly #passing = new Map<Test, Occurrences>();
  readonly #renderings = {
    source: new Map<number, Rendering | undefined>(),
    target: new Map<number, Rendering | undefined>(),
  };

  constructor(pairs: readonly Pair[]) {
    for (const pair of pairs) {
      if (!this.#firsts.has(pair.source.prose)) this.#firsts.set(pair.source.prose, pair);
    }
    const witnesses = [...this.#firsts.values()];
    this.#sources = new WordIndex(witnesses, "source");
    this.#targets = new WordIndex(witnesses, "target");
  }

  /** The entries that stand for those on trial. The other methods take them as `accused`. */
  standIns(...pairs: Pair[]): Pair[] {
    return [...new Set(pairs.map((pair) => this.#firsts.get(pair.source.prose) ?? pair))];
  }

  find(side: SideName, stem: number): Occurrences {
    return (side === "source" ? this.#sources : this.#targets).find(stem);
  }

  /** How many other entries have a word. */
  count(side: SideName, stem: number, accused: readonly Pair[]): number {
    let count = this.#with(side, stem).length;
    for (const pair of accused) if (stemsOf(pair, side).includes(stem)) count--;
    return count;
  }

  /** `count` for each of a text's words. */
  countEach(side: SideName, stems: readonly number[], accused: readonly Pair[]): number[] {
    return stems.map((stem) => this.count(side, stem, accused));
  }

  /** About how many other entries have both words. */
  countTogether(source: number, target: number, accused: readonly Pair[]): number {
    return this.find("source", source).countWith(this.find("target", target), accused);
  }

  /** The share of the other entries with a word that pass a test, drawn towards 0 if they are few. */
  share(side: SideName, stem: number, accused: readonly Pair[], test: Test): number {
    const passing = this.find(side, stem).countIn(this.#entriesThatPass(test), accused);
    return Math.max(0, passing - FLUKE) / (this.count(side, stem, accused) + 1);
  }

  /** What the other entries most often have for a word. */
  usualRendering(side: SideName, stem: number, accused: readonly Pair[]): Rendering | undefined {
    if (this.#with(side, stem).length < FREQUENT) return this.#findRendering(side, stem, accused);
    const known = this.#renderings[side];
    if (!known.has(stem)) known.set(stem, this.#findRendering(side, stem, NOBODY));
    return known.get(stem);
  }

  #findRendering(side: SideName, own: number, accused: readonly Pair[]): Rendering | undefined {
    const all = this.#with(side, own).filter((pair) => !accused.includes(pair));
    const step = Math.ceil(all.length / SAMPLE);
    const other = OTHER_SIDE[side];
    const counts = new Map<number, number>();
    let best: Rendering | undefined;
    for (let place = 0; place < all.length; place += step) {
      const { stems, text } = all[place][other];
      for (let at = 0; at < stems.length; at++) {
        const stem = stems[at];
        if (stems.indexOf(stem) < at) continue;
        const together = (counts.get(stem) ?? 0) + step;
        counts.set(stem, together);
        // Even a word that occurs nowhere else seldom beats the best.
        if (best && dice(together, all.length, Math.min(together, all.length)) <= best.strength)
          continue;
        const strength = dice(together, all.length, this.count(other, stem, accused));
        if (strength > (best?.strength ?? 0)) best = { word: text.words[at], stem, strength };
      }
    }
    return best;
  }

  #entriesThatPass(test: Test): Occurrences {
    let passing = this.#passing.get(test);
    if (passing) return passing;
    passing = new Occurrences();
    let place = 0;
    for (const pair of this.#firsts.values()) {
      if (test(pair)) passing.add(pair, place);
      place++;
    }
    this.#passing.set(test, passing);
    return passing;
  }

  #with(side: SideName, stem: number): readonly Pair[] {
    return this.find(side, stem).pairs;
  }
}

/** Several times as fast as `pair[side]`, whose name the engine has to look up. */
function stemsOf({ source, target }: Pair, side: SideName): readonly number[] {
  return (side === "source" ? source : target).stems;
}

/** Dice's coefficient, with one more in the divisor so that a single meeting is no proof. */
export function dice(together: number, count: number, otherCount: number): number {
  return (2 * Math.min(together, count, otherCount)) / (count + otherCount + 1);
}
