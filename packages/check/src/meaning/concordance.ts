// Where each word of a catalogue occurs. Two words that keep occurring together are this project's
// translation of each other, whatever their vectors say. An entry is never its own witness.
import type { Word } from "@clsts/scorers";
import { type Accused, Occurrences, SAMPLE, WordIndex } from "./occurrences.js";
import { OTHER_SIDE, type Pair, type SideName } from "./pair.js";

/** With this many entries, leaving one out changes nothing, so answers can be shared. */
const FREQUENT = 8;
/** What is taken off a count, since one other entry may have the same fault. */
const FLUKE = 0.7;
const NOBODY: Accused = [-1, -1];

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
  readonly #witnesses: Pair[] = [];
  readonly #placeOfSource = new Map<string, number>();
  readonly #sources: WordIndex;
  readonly #targets: WordIndex;
  readonly #passing = new Map<Test, Occurrences>();
  readonly #renderings = {
    source: new Map<number, Rendering | undefined>(),
    target: new Map<number, Rendering | undefined>(),
  };

  constructor(pairs: readonly Pair[]) {
    for (const pair of pairs) {
      if (this.#placeOfSource.has(pair.source.prose)) continue;
      this.#placeOfSource.set(pair.source.prose, this.#witnesses.push(pair) - 1);
    }
    this.#sources = new WordIndex(this.#witnesses.map(({ source }) => source));
    this.#targets = new WordIndex(this.#witnesses.map(({ target }) => target));
  }

  /** The entries that stand for those on trial. */
  standIns(pair: Pair, other = pair): Accused {
    const first = this.#placeOfSource.get(pair.source.prose) ?? -1;
    const second = this.#placeOfSource.get(other.source.prose) ?? -1;
    return [first, second === first ? -1 : second];
  }

  find(side: SideName, stem: number): Occurrences {
    return (side === "source" ? this.#sources : this.#targets).find(stem);
  }

  /** How many other entries have a word. */
  count(side: SideName, stem: number, accused: Accused): number {
    return this.find(side, stem).count(accused);
  }

  /** About how many other entries have both words. */
  countTogether(source: number, target: number, accused: Accused): number {
    return this.find("source", source).countWith(this.find("target", target), accused);
  }

  /** The share of the other entries with a word that pass a test, drawn towards 0 if they are few. */
  share(side: SideName, stem: number, accused: Accused, test: Test): number {
    const found = this.find(side, stem);
    const passing = found.countIn(this.#entriesThatPass(test), accused);
    return Math.max(0, passing - FLUKE) / (found.count(accused) + 1);
  }

  /** What the other entries most often have for a word. */
  usualRendering(side: SideName, stem: number, accused: Accused): Rendering | undefined {
    if (this.find(side, stem).length < FREQUENT) return this.#findRendering(side, stem, accused);
    const known = this.#renderings[side];
    if (!known.has(stem)) known.set(stem, this.#findRendering(side, stem, NOBODY));
    return known.get(stem);
  }

  #findRendering(side: SideName, own: number, accused: Accused): Rendering | undefined {
    const all = this.find(side, own).others(accused);
    const step = Math.ceil(all.length / SAMPLE);
    const other = OTHER_SIDE[side];
    const counts = new Map<number, number>();
    let best: Rendering | undefined;
    for (let place = 0; place < all.length; place += step) {
      const witness = this.#witnesses[all[place]][other];
      const { stems } = witness;
      for (let at = 0; at < stems.length; at++) {
        const stem = stems[at];
        if (stems.indexOf(stem) < at) continue;
        const together = (counts.get(stem) ?? 0) + step;
        counts.set(stem, together);
        // Even a word that occurs nowhere else seldom beats the best.
        if (best && dice(together, all.length, Math.min(together, all.length)) <= best.strength)
          continue;
        const strength = dice(together, all.length, this.count(other, stem, accused));
        if (strength > (best?.strength ?? 0))
          best = { word: witness.text.words[at], stem, strength };
      }
    }
    return best;
  }

  #entriesThatPass(test: Test): Occurrences {
    let passing = this.#passing.get(test);
    if (passing) return passing;
    const places: number[] = [];
    this.#witnesses.forEach((pair, place) => {
      if (test(pair)) places.push(place);
    });
    passing = new Occurrences(Int32Array.from(places));
    this.#passing.set(test, passing);
    return passing;
  }
}

/** Dice's coefficient, with one more in the divisor so that a single meeting is no proof. */
export function dice(together: number, count: number, otherCount: number): number {
  return (2 * Math.min(together, count, otherCount)) / (count + otherCount + 1);
}
