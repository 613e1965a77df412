// An omission is a run of weighty words with no counterpart, where the other text has nothing left
// over that could be a free translation of them. The constants were fitted by logistic regression
// and coordinate search, on DEMETR's tuning third against true pairs of FLORES dev.
import type { Word } from "../encoder.js";
import { type Counterpart, nearness, positionsIn, type Side } from "./counterparts.js";
import type { Finding, Span } from "./difference.js";

/** The weight of an ordinary noun. */
const FULL_WEIGHT = 60;
/** A word under this similarity speaks for an omission, and one above it against. */
const MISSING = 0.32;
/** A word of the other text under this similarity may be the missing words' translation. */
const SPARE = 0.55;
/** A character or a Thai syllable is often a piece of a word that the pack lacks, and counts less. */
const PIECE = { pattern: /^(.|\p{Script=Thai}{2,4})$/u, share: 0.5 };
/** Longer texts have more runs by chance. The fit saw texts of about this much mass. */
const FITTED_MASS = { least: 6, most: 16 };

interface Run extends Span {
  readonly evidence: number;
}

/** What `own` says and `other` lacks, beyond what is `found` already. */
export function findOmissions(own: Side, other: Side, found: readonly Finding[]): Finding[] {
  const kind = own.name === "source" ? "omission" : "addition";
  const [ownFound, otherFound] = [positionsIn(found, own), positionsIn(found, other)];
  const gains = own.counterparts.map((entry, at) => (ownFound.has(at) ? 0 : gainOf(entry)));
  const spares = other.counterparts.filter((_, at) => !otherFound.has(at));
  const [ownMass, mass] = [own, other].map(({ text }) => sumOf(text.words, massOf));
  const ownSpare = sumOf(
    own.counterparts.filter((_, at) => !ownFound.has(at)),
    spareOf,
  );
  const otherSpare = sumOf(spares, spareOf);
  const chance = Math.log(Math.min(FITTED_MASS.most, Math.max(FITTED_MASS.least, mass)));
  return bestRuns(gains, 0, gains.length).flatMap(({ evidence, ...span }) => {
    const spare = sumOf(spares, (entry) => nearness(entry, span) * spareOf(entry));
    const elsewhere = ownSpare - sumOf(own.counterparts.slice(span.first, span.last + 1), spareOf);
    // Where the rest is loosely linked too, the fault is more likely the pack's than the text's.
    const looseness =
      (2 * otherSpare) / Math.max(1, mass) + Math.max(0, elsewhere) / Math.max(1, ownMass);
    const odds = 8.65 * evidence ** 0.4 - 3.4 * spare ** 0.55 - 1.94 * chance - 4 * looseness - 0.1;
    return odds > 0 ? [{ kind, [own.name]: span, certainty: 1 / (1 + Math.exp(-odds)) }] : [];
  });
}

function sumOf<Item>(items: readonly Item[], measure: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + measure(item), 0);
}

function massOf({ weight }: Word): number {
  return Math.min(1, weight / FULL_WEIGHT) ** 1.3;
}

function gainOf({ word, linked, shared, closest }: Counterpart): number {
  const lack = MISSING - Math.max(linked, 0.7 * shared, 0.2 * closest);
  return massOf(word) * lack * (lack > 0 && PIECE.pattern.test(word.form) ? PIECE.share : 1);
}

function spareOf({ word, linked, shared }: Counterpart): number {
  return (word.weight / FULL_WEIGHT) * Math.max(0, SPARE - Math.max(linked, 0.9 * shared));
}

/** The run with the highest sum (Kadane's algorithm), and so on to its left and right, in order. */
function bestRuns(gains: readonly number[], start: number, end: number): Run[] {
  let best: Run = { first: start, last: start, evidence: 0 };
  for (let last = start, first = start, evidence = 0; last < end; last++) {
    if (evidence <= 0) [first, evidence] = [last, 0];
    evidence += gains[last];
    if (evidence > best.evidence) best = { first, last, evidence };
  }
  if (best.evidence === 0) return [];
  return [...bestRuns(gains, start, best.first), best, ...bestRuns(gains, best.last + 1, end)];
}
