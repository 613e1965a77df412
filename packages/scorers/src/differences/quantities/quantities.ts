// Finds the numbers and units that one text has in place of the other's.
import type { EncodedText } from "../../encoder.js";
import type { LinkedPair } from "../../pairing/linked-pair.js";
import { wordTable } from "../../table/word-table.js";
import type { Finding, Span } from "../difference.js";
import {
  differInHalfOfDay,
  differInScale,
  differInUnit,
  type Leftover,
  leftoversOf,
  pairsWhere,
  shareReading,
  shareUnit,
} from "./agreement.js";
import { mayDiffer } from "./glance.js";
import { type Located, locate, type QuantityFinding } from "./located.js";
import { type Quantity, readQuantities } from "./quantity.js";
import { findChangedTwins } from "./twins.js";

/** How many words on each side of a number show what it is about. */
const NEIGHBOURS = 3;
/** Links under this join words only because both were left over. */
const LEAST_SIMILARITY = 0.3;
/** The most frequent words, such as "of" and "the", follow any number. */
const FUNCTION_WORDS = 40;
/** In words. */
const LONGEST_CAPTION = 16;

/**
 * The quantities that contradict each other. A number that only one text has is left out, since the
 * other may say it in words that are not read.
 */
export function findQuantities(pair: LinkedPair): Finding<"number" | "unit">[] {
  return mayDiffer(pair) ? compareQuantities(pair.source, pair.target, () => pair) : [];
}

/** The same, for texts that have had their glance. Few need their links. */
export function compareQuantities(
  source: EncodedText,
  target: EncodedText,
  link: () => LinkedPair,
): Finding<"number" | "unit">[] {
  const [ours, theirs] = [quantitiesOf(source), quantitiesOf(target)];
  const [lost, gained] = leftoversOf(ours, theirs);
  const replaced =
    pairsWhere(lost, gained, areRivals).length > 0 ? findReplaced(link(), lost, gained) : [];
  const changed = findChangedTwins(link, ours, theirs).filter(({ source, target }) =>
    replaced.every((one) => one.source.first !== source.first && one.target.first !== target.first),
  );
  return [...replaced, ...changed].sort((one, other) => one.source.first - other.source.first);
}

function findReplaced(pair: LinkedPair, lost: Leftover[], gained: Leftover[]): QuantityFinding[] {
  const { source, target } = pair;
  const candidates = pairsWhere(locate(lost, source), locate(gained, target), areRivals)
    .map(([ours, theirs]) => ({ ours, theirs, ...judge(pair, ours, theirs) }))
    .filter(({ certainty }) => certainty > 0)
    .sort((one, other) => other.certainty - one.certainty || other.support - one.support);
  const used = new Set<Located>();
  const findings: QuantityFinding[] = [];
  for (const { ours, theirs, certainty } of candidates) {
    if (used.has(ours) || used.has(theirs)) continue;
    used.add(ours).add(theirs);
    const kind = shareReading(ours.quantity, theirs.quantity) ? "unit" : "number";
    const spanOf = ({ first, last, lastOfUnit }: Located) => ({
      first,
      last: kind === "unit" ? lastOfUnit : last,
    });
    findings.push({ kind, source: spanOf(ours), target: spanOf(theirs), certainty });
  }
  return findings;
}

/** A query meets many texts, and a comparison both scores and explains. Few texts are ever read. */
const quantitiesOfText = new WeakMap<EncodedText, readonly Quantity[]>();

function quantitiesOf(encoded: EncodedText): readonly Quantity[] {
  const held = quantitiesOfText.get(encoded);
  if (held) return held;
  // An encoder need not give its text, whose words can be put back where they were.
  const text =
    encoded.text ??
    encoded.tokens.reduce(
      (text, token) => text.padEnd(token.start).slice(0, token.start) + token.text,
      "",
    );
  const quantities = readQuantities(text, encoded.language);
  quantitiesOfText.set(encoded, quantities);
  return quantities;
}

/** Whether one could stand in the other's place, before their words are looked at. */
function areRivals(ours: Leftover, theirs: Leftover): boolean {
  const [one, other] = [ours.quantity, theirs.quantity];
  if (differInHalfOfDay(one, other)) return !ours.isEchoed || !theirs.isEchoed;
  if (shareReading(one, other))
    return differInUnit(one, other) && !(ours.isEchoed && theirs.isEchoed);
  if (differInScale(one, other)) return true;
  const isNew = ({ quantity, isEchoed }: Leftover) => quantity.standing === "firm" && !isEchoed;
  if (!isNew(ours) && !isNew(theirs)) return false;
  const mayBeMonth = ({ form }: Quantity) => form === "month" || form === "date";
  if (one.form === "month" || other.form === "month") return mayBeMonth(one) && mayBeMonth(other);
  return (one.standing === "firm" && other.standing === "firm") || !differInUnit(one, other);
}

/** How sure it is that two quantities speak of the same thing, and how many links say so. */
function judge(
  pair: LinkedPair,
  ours: Located,
  theirs: Located,
): { certainty: number; support: number } {
  const [one, other] = [ours.quantity, theirs.quantity];
  const around = ({ first, last }: Span) => ({
    first: first - NEIGHBOURS,
    last: last + NEIGHBOURS,
  });
  const after = ({ last, quantity }: Located) => ({
    first: last + 1,
    last: last + (quantity.standing === "firm" ? 2 : 1),
  });
  const support = countLinks(pair, around(ours), around(theirs));
  const countSame = shareUnit(one, other) || countLinks(pair, after(ours), after(theirs)) > 0;
  const length = Math.max(pair.sourceEntries.length, pair.targetEntries.length);
  const isShort = length <= 2 * NEIGHBOURS;
  const isNear = countSame || support > 0 || isShort;
  const graded = (certainty: number) => ({ certainty, support: support + Number(countSame) });

  if (differInScale(one, other)) {
    const next = ({ last }: Span) => ({ first: last + 1, last: last + 1 });
    return graded(countLinks(pair, next(ours), next(theirs)) > 0 ? 0.8 : 0);
  }
  if (one.standing !== "firm" || other.standing !== "firm") {
    if (shareReading(one, other)) return graded(isShort || countSame ? 0.8 : 0);
    // A long text has an article near most things.
    if (length > LONGEST_CAPTION)
      return graded(countSame && !ours.isEchoed && !theirs.isEchoed ? 0.6 : 0);
    return graded(countSame ? 0.8 : 0);
  }
  const isFigure = ({ form }: Quantity) => form !== "words" && form !== "roman" && form !== "label";
  const areAlike =
    (isFigure(one) && isFigure(other)) || (one.form === "label" && other.form === "label");
  if (ours.isEchoed || theirs.isEchoed) return graded(countSame || (areAlike && isNear) ? 0.7 : 0);
  if (countSame || (areAlike && isNear)) return graded(0.95);
  return graded(isNear ? 0.8 : areAlike ? 0.6 : 0);
}

/** The links between two stretches of words, without those of function words. */
function countLinks(pair: LinkedPair, ours: Span, theirs: Span): number {
  const { sourceEntries, targetEntries, targetOf, similarities } = pair;
  let count = 0;
  for (let at = Math.max(0, ours.first); at <= ours.last && at < sourceEntries.length; at++) {
    const partner = targetOf[at];
    if (partner < Math.max(0, theirs.first) || partner > theirs.last) continue;
    if (similarities.data[at * similarities.columns + partner] < LEAST_SIMILARITY) continue;
    const ranks = [sourceEntries[at], targetEntries[partner]].map(
      (entry) => wordTable().rankOf(entry) ?? FUNCTION_WORDS,
    );
    if (Math.max(...ranks) >= FUNCTION_WORDS) count++;
  }
  return count;
}
