// A number that both texts have may still differ: in its sign, or in what it counts.
import { SAME_NOUN } from "../../constants.js";
import type { EncodedText } from "../../encoder.js";
import type { LinkedPair } from "../../pairing/linked-pair.js";
import { wordTable } from "../../table/word-table.js";
import { pairsWhere, shareUnit } from "./agreement.js";
import { type Located, locate, type QuantityFinding } from "./located.js";
import type { Quantity } from "./quantity.js";

type Twins = readonly [ours: Located, theirs: Located];

/** Words under this similarity do not name one thing. */
const UNRELATED = 0.3;
/** A word with no match this close is spare. */
const TRANSLATED = 0.4;
/** Lighter words are articles and prepositions. */
const LEAST_WEIGHT = 20;
/** How far from its number a word such as "minus" or "below" may stand. */
const SIGN_REACH = 2;
const CERTAINTY = 0.9;

/** The numbers that lost their minus sign or changed places. */
export function findChangedTwins(
  link: () => LinkedPair,
  ours: readonly Quantity[],
  theirs: readonly Quantity[],
): QuantityFinding[] {
  const equal = pairsWhere(unique(ours), unique(theirs), (one, other) => one.value === other.value);
  if (equal.length < 2 && equal.every(([one, other]) => one.hasMinus === other.hasMinus)) return [];
  const pair = link();
  const twins = equal.flatMap(([one, other]): Twins[] => {
    const [here] = locate([{ quantity: one, isEchoed: true }], pair.source);
    const [there] = locate([{ quantity: other, isEchoed: true }], pair.target);
    return here && there ? [[here, there]] : [];
  });
  return twins.flatMap((own) => {
    const rival = differInSign(pair, own)
      ? own
      : twins.find((other) => other !== own && areSwapped(pair, own, other));
    return rival
      ? [{ kind: "number", source: own[0], target: rival[1], certainty: CERTAINTY }]
      : [];
  });
}

/** Of a value that recurs, nothing tells which is whose twin. */
function unique(quantities: readonly Quantity[]): Quantity[] {
  return quantities.filter(
    (one) =>
      one.standing === "firm" &&
      (one.form === "digits" || one.form === "words") &&
      quantities.every((other) => other === one || other.value !== one.value),
  );
}

/** A spare word near the plain number may be its sign: "5 below zero", "20% off". */
function differInSign(pair: LinkedPair, [ours, theirs]: Twins): boolean {
  if (ours.quantity.hasMinus === theirs.quantity.hasMinus) return false;
  // Either of the two may be a bullet, or a sign that is set apart.
  if (followsDash(pair.source, ours) && followsDash(pair.target, theirs)) return false;
  const spares = [sparesNear(pair, "source", ours), sparesNear(pair, "target", theirs)];
  const [signed, plain] = ours.quantity.hasMinus ? spares : spares.reverse();
  return !plain.includes(1) && plain.length <= signed.length;
}

function followsDash({ text = "" }: EncodedText, { quantity: { start } }: Located): boolean {
  return /[-−–]/.test(text.slice(Math.max(0, start - 2), start));
}

/** How far from a number each word near it stands that the other text lacks. */
function sparesNear(pair: LinkedPair, side: "source" | "target", number: Located): number[] {
  const { columns, data } = pair.similarities;
  const others = pair[side === "source" ? "target" : "source"].words;
  return pair[side].words.flatMap(({ weight }, at) => {
    const apart = Math.max(number.first - at, at - number.lastOfUnit);
    if (apart < 1 || apart > SIGN_REACH || weight < LEAST_WEIGHT / 2) return [];
    const isTranslated = others.some(
      (_, other) =>
        data[side === "source" ? at * columns + other : other * columns + at] >= TRANSLATED,
    );
    return isTranslated ? [] : [apart];
  });
}

/** Whether each of two numbers counts, in the target, what the other counts in the source. */
function areSwapped(pair: LinkedPair, [one, oneThere]: Twins, [other, otherThere]: Twins): boolean {
  const { sourceEntries, targetEntries, similarities } = pair;
  const { weights } = wordTable();
  function likeness(ours: Located, theirs: Located): number {
    if (shareUnit(ours.quantity, theirs.quantity)) return 1;
    const [row, column] = [ours.last + 1, theirs.last + 1];
    // Where no noun follows, the number may count anything.
    if (!(weights[sourceEntries[row]] >= LEAST_WEIGHT)) return Number.NaN;
    if (!(weights[targetEntries[column]] >= LEAST_WEIGHT)) return Number.NaN;
    return similarities.data[row * similarities.columns + column];
  }
  const crossed = [likeness(one, otherThere), likeness(other, oneThere)];
  const straight = Math.max(likeness(one, oneThere), likeness(other, otherThere));
  // A unit that moved is proof enough. A noun may as well belong to the number after it.
  const hasUnitMoved =
    shareUnit(one.quantity, otherThere.quantity) || shareUnit(other.quantity, oneThere.quantity);
  if (hasUnitMoved) return straight < UNRELATED;
  return Math.min(...crossed) >= Math.max(SAME_NOUN, straight + UNRELATED / 2);
}
