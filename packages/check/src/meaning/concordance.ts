// Where each word of a catalogue occurs. Two words that keep occurring together are this project's
// translation of each other, whatever their vectors say. An entry is never its own witness.
import type { Matrix } from "@clsts/kernels";
import { type ConcordanceArena, openConcordance } from "@clsts/kernels/internal";
import { OTHER_SIDE, type Pair, type Side, type SideName, STEMS, surplusOf } from "./pair.js";

/** With this many entries, leaving one out changes nothing, so answers can be shared. */
const FREQUENT = 8;
/** What is taken off a count, since one other entry may have the same fault. */
const FLUKE = 0.7;
/** A word with a counterpart this close needs no help from the catalogue. */
const SETTLED = 0.8;
/** Between longer texts, the few terms of a project change little and cost much. */
const MOST_CELLS = 1600;
const NOBODY: Accused = { first: -1, second: -1 };

/** A side has a negation, or more of them than the other. These keys are listed as words are. */
export const TRAITS = {
  negation: { source: -1, target: -2 },
  surplus: { source: -3, target: -4 },
} as const;

type Trait = (typeof TRAITS)[keyof typeof TRAITS][SideName];

/** The places in a concordance of the one or two entries on trial. -1 is nobody's. */
export interface Accused {
  readonly first: number;
  readonly second: number;
}

/** A word of the other language, and how firmly the catalogue ties it to the one asked about. */
export interface Rendering {
  /** A text that has the word, and its place there. */
  readonly witness: Side;
  readonly at: number;
  readonly strength: number;
}

/** The words of two texts, by their vectors or by the catalogue's usage. */
export interface Usage {
  /** The similarity of each source word (rows) with each target word. */
  readonly cells: Float32Array;
  /** For each word, its similarity to its closest counterpart. */
  readonly closest: Record<SideName, number[]>;
  /** For each word, the number of other entries that have it. */
  readonly counts: Record<SideName, number[]>;
}

let arena: ConcordanceArena | undefined;

/**
 * It holds until the next is made on this thread. Its arena has room for three blocks of entries,
 * whose texts have `MOST_WORDS`.
 */
export class Concordance {
  readonly #kernels: ConcordanceArena["kernels"];
  readonly #views: ConcordanceArena["views"];
  /** A source that recurs counts once, by its first entry. */
  readonly #witnesses: Pair[] = [];
  readonly #placeOfSource = new Map<string, number>();
  readonly #renderings = new Map<number, Rendering | undefined>();

  constructor(pairs: readonly Pair[]) {
    arena ??= openConcordance();
    this.#kernels = arena.kernels;
    this.#views = arena.views;
    if (pairs.length > arena.views.textEnds.length)
      throw new RangeError(`A concordance has no room for ${pairs.length} entries.`);
    let end = 0;
    for (const pair of pairs) {
      if (this.#placeOfSource.has(pair.source.prose)) continue;
      const place = this.#witnesses.push(pair) - 1;
      this.#placeOfSource.set(pair.source.prose, place);
      end = writePair(arena.views.keys, end, pair);
      arena.views.textEnds[place] = end;
    }
    arena.kernels.listTexts(this.#witnesses.length);
  }

  /** The entries that stand for those on trial. */
  standIns(pair: Pair, other = pair): Accused {
    const first = this.#placeOfSource.get(pair.source.prose) ?? -1;
    const second = this.#placeOfSource.get(other.source.prose) ?? -1;
    return { first, second: second === first ? -1 : second };
  }

  /** About how many other entries have both words. */
  countTogether(source: number, target: number, { first, second }: Accused): number {
    return this.#kernels.countTogether(
      keyOf("source", source),
      keyOf("target", target),
      first,
      second,
    );
  }

  /** The share of the other entries with a word that have a trait, drawn towards 0 if they are few. */
  share(side: SideName, stem: number, { first, second }: Accused, trait: Trait): number {
    const key = keyOf(side, stem);
    const having = this.#kernels.countAmong(key, trait, first, second);
    return Math.max(0, having - FLUKE) / (this.#kernels.countTexts(key, first, second) + 1);
  }

  /** Raises the similarities of two texts' words where the other entries keep having both. */
  usageOf(source: Side, target: Side, { rows, columns, data }: Matrix, accused: Accused): Usage {
    const { pairKeys, pairCells, pairClosest, pairCounts } = this.#views;
    writeKeys(pairKeys, 0, "source", source);
    writeKeys(pairKeys, rows, "target", target);
    pairCells.set(data);
    const settled = rows * columns <= MOST_CELLS ? SETTLED : 0;
    this.#kernels.fitPair(rows, columns, settled, accused.first, accused.second);
    const usage: Usage = {
      cells: pairCells.slice(0, rows * columns),
      closest: { source: [], target: [] },
      counts: { source: [], target: [] },
    };
    const { closest, counts } = usage;
    for (let at = 0; at < rows + columns; at++) {
      (at < rows ? closest.source : closest.target).push(pairClosest[at]);
      (at < rows ? counts.source : counts.target).push(pairCounts[at]);
    }
    return usage;
  }

  /** What the other entries most often have for a word. */
  usualRendering(side: SideName, stem: number, accused: Accused): Rendering | undefined {
    const key = keyOf(side, stem);
    if (this.#kernels.countTexts(key, -1, -1) < FREQUENT)
      return this.#findRendering(side, key, accused);
    const known = this.#renderings;
    if (!known.has(key)) known.set(key, this.#findRendering(side, key, NOBODY));
    return known.get(key);
  }

  #findRendering(side: SideName, key: number, { first, second }: Accused): Rendering | undefined {
    const strength = this.#kernels.findPartner(key, first, second);
    if (strength === 0) return undefined;
    const { partner } = this.#views;
    const pair = this.#witnesses[partner[0]];
    const at = partner[1] - (side === "source" ? pair.source.size : 0);
    return { witness: pair[OTHER_SIDE[side]], at, strength };
  }
}

/** The two sides' keys differ in parity. */
function keyOf(side: SideName, stem: number): number {
  return 2 * stem + (side === "source" ? 0 : 1);
}

/** Writes a text's keys from `start` on, and gives their end. */
function writeKeys(out: Int32Array, start: number, side: SideName, { text }: Side): number {
  const end = STEMS.write(out, start, text);
  const offset = keyOf(side, 0);
  for (let at = start; at < end; at++) out[at] = 2 * out[at] + offset;
  return end;
}

/** As `writeKeys`, for the source's words, the target's, and then their traits. */
function writePair(out: Int32Array, start: number, pair: Pair): number {
  const { source, target } = pair;
  let end = writeKeys(out, writeKeys(out, start, "source", source), "target", target);
  if (source.negations.length > 0) out[end++] = TRAITS.negation.source;
  if (target.negations.length > 0) out[end++] = TRAITS.negation.target;
  const surplus = surplusOf(pair, "source");
  if (surplus !== 0) out[end++] = TRAITS.surplus[surplus > 0 ? "source" : "target"];
  return end;
}
