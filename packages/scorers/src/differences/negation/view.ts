import type { LinkedPair } from "../../pairing/linked-pair.js";
import { wordTable } from "../../table/word-table.js";
import { LIGHT, LONE_SUPPORT, SCOPE, SURE_LINK } from "./constants.js";
import type { Side } from "./side.js";

/** A link that shows which part of one text is which part of the other. */
interface Landmark {
  readonly here: number;
  readonly there: number;
}

/** A pair as one of its texts sees it. `here` is a position in that text and `there` in the other. */
export class View {
  #found: Landmark[] | undefined;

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
    for (let there = 1; there < this.other.entries.length; there++) {
      if (this.similarity(here, there) > this.similarity(here, best)) best = there;
    }
    return best;
  }

  /**
   * The fewest steps from words of this text to words of the other, across one landmark. It is
   * small when both are in the clause that says the same, whatever the order of the clauses.
   */
  distance(from: readonly number[], to: readonly number[]): number {
    const { own, other } = this;
    // A short text may have no landmark, and has nowhere else for the words to be.
    const length = Math.max(own.entries.length, other.entries.length);
    let least = length <= 2 * SCOPE ? length / 2 : length;
    for (const { here, there } of this.#landmarks) {
      least = Math.min(least, own.gap(from, here) + other.gap(to, there));
    }
    return least;
  }

  /** What `distance` would be if the landmark nearest to each were the same one. */
  shortestDistance(from: readonly number[], to: readonly number[]): number {
    let [mine, theirs] = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
    for (const { here, there } of this.#landmarks) {
      mine = Math.min(mine, this.own.gap(from, here));
      theirs = Math.min(theirs, this.other.gap(to, there));
    }
    return mine + theirs;
  }

  /** Whether a word near one is translated near the other. It needs no punctuation, so is quick. */
  shareNeighbour(from: number, to: number): boolean {
    return this.#landmarks.some(
      ({ here, there }) => Math.abs(here - from) < SCOPE && Math.abs(there - to) < SCOPE,
    );
  }

  /** Whether two words' clauses are both translated, and not by each other. */
  inUnrelatedClauses(from: number, to: number): boolean {
    const { own, other } = this;
    const isMine = ({ here }: Landmark) => own.clauseOf(here) === own.clauseOf(from);
    const isTheirs = ({ there }: Landmark) => other.clauseOf(there) === other.clauseOf(to);
    const mine = this.#landmarks.filter(isMine);
    return mine.length > 0 && !mine.some(isTheirs) && this.#landmarks.some(isTheirs);
  }

  /** How well the words around these are translated, from 0 to 1. Near and heavy words count most. */
  support(around: readonly number[]): number {
    let sum = 0;
    let total = 0;
    const { weights } = wordTable();
    this.own.entries.forEach((entry, here) => {
      const gap = this.own.gap(around, here);
      if (gap === 0 || gap > SCOPE) return;
      sum += (this.similarity(here, this.closest(here)) * weights[entry]) / gap;
      total += weights[entry] / gap;
    });
    return total === 0 ? LONE_SUPPORT : sum / total;
  }

  get #landmarks(): Landmark[] {
    if (this.#found) return this.#found;
    const [isOwn, isOther] = [landmarkTest(this.own), landmarkTest(this.other)];
    const { sourceEntries, targetOf } = this.pair;
    this.#found = [];
    for (let row = 0; row < sourceEntries.length; row++) {
      if (targetOf[row] < 0) continue;
      const here = this.name === "source" ? row : targetOf[row];
      const there = this.name === "source" ? targetOf[row] : row;
      if (isOwn(here) && isOther(there) && this.similarity(here, there) >= SURE_LINK) {
        this.#found.push({ here, there });
      }
    }
    return this.#found;
  }
}

/** Light words and negators recur, so their links do not show which clause is which. */
function landmarkTest({ entries, negators }: Side): (at: number) => boolean {
  const least = (LIGHT * wordTable().totalWeight(entries)) / entries.length;
  return (at) => wordTable().weights[entries[at]] >= least && !negators.includes(at);
}
