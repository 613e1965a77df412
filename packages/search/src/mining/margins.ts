import type { Control } from "@clsts/kernels";
import type { EncodedText } from "@clsts/scorers";
import { corpusOf } from "../corpus/corpus.js";
import type { Host } from "../host.js";

/** Each text's partners that are kept. */
const PARTNERS = 8;

/** A list's length also sets how far its query looks. A shorter one misses rivals, and chance pairs stand out. */
const SHORTLIST = 32;

/**
 * About what unrelated sentences reach by chance among a few hundred. Weaker or missing rivals
 * count as this, or any two sentences would stand out in a tiny input.
 */
const CHANCE = 0.3;
const RIVALS = 3;

/** Text `t` has its closest texts of the other side from place `t * PARTNERS`. 0 marks an empty place. */
export interface Partners {
  readonly texts: Int32Array;
  readonly associations: Float64Array;
}

export interface Candidate {
  readonly source: number;
  readonly target: number;
  readonly margin: number;
}

/** Each text's closest among `others`, by association. */
export async function findPartners(
  host: Host,
  texts: readonly EncodedText[],
  others: readonly EncodedText[],
  control: Control,
): Promise<Partners> {
  const corpus = corpusOf(others);
  const length = Math.min(SHORTLIST, corpus.size);
  const { counts, passages, scores } = await host.shortlist(
    corpus,
    texts,
    { length, isJudged: false },
    control,
  );
  const size = texts.length * PARTNERS;
  const partners = { texts: new Int32Array(size), associations: new Float64Array(size) };
  for (const [text, count] of counts.entries()) {
    const places = Array.from({ length: count }, (_, rank) => text * length + rank);
    places.sort((a, b) => scores[b] - scores[a] || passages[a] - passages[b]);
    for (const [rank, at] of places.slice(0, PARTNERS).entries()) {
      partners.texts[text * PARTNERS + rank] =
        corpus.parts.entries[corpus.firstParts[passages[at]]];
      partners.associations[text * PARTNERS + rank] = scores[at];
    }
  }
  return partners;
}

/** The places in `partners` of a text's best other than `partner`. */
export function rivalsOf(
  { texts, associations }: Partners,
  text: number,
  partner: number,
): number[] {
  const rivals: number[] = [];
  for (let at = text * PARTNERS; rivals.length < RIVALS && associations[at] > 0; at++) {
    if (texts[at] !== partner) rivals.push(at);
  }
  return rivals;
}

/**
 * Each source with each of its partners, and their lead over both texts' best other partners
 * (Artetxe and Schwenk 2019). There can be millions, so they are made anew for each pass.
 */
export function candidatesOf(forward: Partners, backward: Partners): Iterable<Candidate> {
  return {
    *[Symbol.iterator]() {
      for (const [at, association] of forward.associations.entries()) {
        if (association === 0) continue;
        const [source, target] = [Math.floor(at / PARTNERS), forward.texts[at]];
        const usual =
          meanOfRivals(forward, source, target) + meanOfRivals(backward, target, source);
        yield { source, target, margin: 2 * association - usual };
      }
    },
  };
}

function meanOfRivals(partners: Partners, text: number, partner: number): number {
  const rivals = rivalsOf(partners, text, partner);
  const above = rivals.reduce(
    (sum, at) => sum + Math.max(0, partners.associations[at] - CHANCE),
    0,
  );
  return CHANCE + above / RIVALS;
}

/** The pairs that are the best of both their texts, by source. Ties go to the lower index. */
export function mutualBest(
  pairs: Iterable<Candidate>,
  meritOf: (pair: Candidate) => number,
): (Candidate & { merit: number })[] {
  type Weighed = Candidate & { merit: number };
  const ofSource = new Map<number, Weighed>();
  const ofTarget = new Map<number, Weighed>();
  const beats = (pair: Weighed, held?: Weighed): boolean =>
    !held ||
    (pair.merit - held.merit || held.source - pair.source || held.target - pair.target) > 0;
  for (const candidate of pairs) {
    const { source, target, margin } = candidate;
    const pair = { source, target, margin, merit: meritOf(candidate) };
    if (beats(pair, ofSource.get(source))) ofSource.set(source, pair);
    if (beats(pair, ofTarget.get(target))) ofTarget.set(target, pair);
  }
  return [...ofSource.values()].filter((pair) => ofTarget.get(pair.target) === pair);
}
