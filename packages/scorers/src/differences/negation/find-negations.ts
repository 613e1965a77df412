import type { Finding, Span } from "../difference.js";
import type { LinkedPair } from "../linked-pair.js";
import { isNegative } from "./negative-words.js";
import { negatorsOf, readSide, type Side } from "./side.js";

/** A pair as one of its texts sees it. */
interface View {
  readonly name: "source" | "target";
  readonly own: Side;
  readonly other: Side;
  readonly links: readonly Link[];
  similarity(own: number, other: number): number;
}

type Link = readonly [own: number, other: number];

const SURE_LINK = 0.4;
const LIGHT = 0.4;
const SHARED_REACH = 3;
const PRIVATIVE_REACH = 4;
const OPPOSITE_REACH = 3;
const SAME_NEGATIVE = 0.5;
const SAME_WORD = 0.8;
const SCOPE = 4;
const LEAST_CERTAINTY = 0.2;

/**
 * The negations that one text has and the other lacks, and those of `opposites` that no negation
 * cancels: "not allowed" against "verboten" gives neither.
 */
export function findNegations(
  pair: LinkedPair,
  opposites: readonly Finding<"opposite">[] = [],
): readonly Finding<"negation" | "opposite">[] {
  const sourceNegators = negatorsOf(pair.source, pair.sourceTraits);
  const targetNegators = negatorsOf(pair.target, pair.targetTraits);
  if (sourceNegators.length + targetNegators.length === 0) return opposites;
  const source = readSide(pair.source, sourceNegators);
  const target = readSide(pair.target, targetNegators);
  if (source.negations.length === target.negations.length) return opposites;

  const view = viewOf(pair, source, target);
  const standing = new Set(opposites);
  const findings: Finding<"negation">[] = [];
  for (const negation of unanswered(view)) {
    const opposite = [...standing].find((found) => isInScope(view, negation, found[view.name]));
    if (opposite) standing.delete(opposite);
    else if (!isParaphrased(view, negation)) {
      const certainty = certaintyOf(view, negation);
      const span = { first: negation[0], last: negation[negation.length - 1] };
      if (certainty >= LEAST_CERTAINTY)
        findings.push({
          kind: "negation",
          [view.name]: span,
          certainty: Math.min(1, certainty + 0.2),
        });
    }
  }
  return [...findings, ...standing];
}

function viewOf({ similarities, targetOf }: LinkedPair, source: Side, target: Side): View {
  const { data, columns } = similarities;
  const links: Link[] = [];
  source.words.forEach((_, row) => {
    const column = targetOf[row];
    if (column < 0 || data[row * columns + column] < SURE_LINK) return;
    if (isLandmark(source, row) && isLandmark(target, column)) links.push([row, column]);
  });
  if (source.negations.length > target.negations.length) {
    const similarity = (row: number, column: number) => data[row * columns + column];
    return { name: "source", own: source, other: target, links, similarity };
  }
  return {
    name: "target",
    own: target,
    other: source,
    links: links.map(([row, column]) => [column, row]),
    similarity: (column, row) => data[row * columns + column],
  };
}

function isLandmark({ words, negators }: Side, at: number): boolean {
  return (
    words[at].weight >= (LIGHT * words.reduce((s, w) => s + w.weight, 0)) / words.length &&
    !negators.includes(at)
  );
}

function gap({ places }: Side, positions: readonly number[], to: number): number {
  return Math.min(...positions.map((at) => Math.abs(places[at] - places[to])));
}

function distance(
  { own, other, links }: View,
  from: readonly number[],
  to: readonly number[],
): number {
  let least = Math.max(own.words.length, other.words.length);
  for (const [here, there] of links)
    least = Math.min(least, gap(own, from, here) + gap(other, to, there));
  return least;
}

function unanswered(view: View): (readonly number[])[] {
  const { own, other } = view;
  const couples = own.negations
    .flatMap((mine) =>
      other.negations.map((theirs) => ({ mine, theirs, apart: distance(view, mine, theirs) })),
    )
    .sort((a, b) => a.apart - b.apart);
  const taken = new Set<readonly number[]>();
  for (const { mine, theirs, apart } of couples) {
    if (taken.has(mine) || (taken.has(theirs) && apart > SHARED_REACH)) continue;
    taken.add(mine).add(theirs);
  }
  return own.negations.filter((negation) => !taken.has(negation));
}

function isInScope({ own }: View, negation: readonly number[], span?: Span): boolean {
  return span !== undefined && gap(own, negation, span.first) <= OPPOSITE_REACH;
}

function isParaphrased(view: View, negation: readonly number[]): boolean {
  const { own, other, similarity } = view;
  const counted = other.negations.flat();
  return other.words.some((word, there) => {
    if (counted.includes(there) || !isNegative(word, other.grammar)) return false;
    if (distance(view, negation, [there]) > PRIVATIVE_REACH) return false;
    return !own.words.some((mine, here) => {
      const alike = similarity(here, there);
      if (alike < SAME_NEGATIVE || own.negations.some((found) => found.includes(here)))
        return false;
      return alike >= SAME_WORD || isNegative(mine, own.grammar);
    });
  });
}

function certaintyOf({ own, other, similarity }: View, negation: readonly number[]): number {
  let sum = 0;
  let total = 0;
  own.words.forEach(({ weight }, here) => {
    const apart = gap(own, negation, here);
    if (apart === 0 || apart > SCOPE) return;
    let best = 0;
    for (let there = 0; there < other.words.length; there++)
      best = Math.max(best, similarity(here, there));
    sum += (best * weight) / apart;
    total += weight / apart;
  });
  return total === 0 ? 0.5 : sum / total;
}
