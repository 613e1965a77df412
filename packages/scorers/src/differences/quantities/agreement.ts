// Sets aside the quantities of two texts that say the same.
import { rounded } from "./compose.js";
import type { Quantity } from "./quantity.js";
import { isConversion, UNITS, type Unit } from "./units.js";

/** A quantity with no counterpart of its own in the other text. */
export interface Leftover {
  readonly quantity: Quantity;
  /** The other text has its value all the same, though less often or in a doubtful word. */
  readonly isEchoed: boolean;
}

/** Pairs firm quantities one to one, and gives what remains of each text. */
export function leftoversOf(
  ours: readonly Quantity[],
  theirs: readonly Quantity[],
): [ours: Leftover[], theirs: Leftover[]] {
  const matched = matchIdentical(ours, theirs);
  const open = (quantities: readonly Quantity[]) =>
    quantities.filter((quantity) => quantity.standing === "firm" && !matched.has(quantity));
  for (const test of [agree, areConverted]) {
    for (const [one, other] of pairsWhere(open(ours), open(theirs), test)) {
      if (!matched.has(one) && !matched.has(other)) matched.add(one).add(other);
    }
  }
  for (const [whole, parts] of [
    ...regrouped(open(ours), theirs),
    ...regrouped(open(theirs), ours),
  ]) {
    for (const quantity of [whole, ...parts]) matched.add(quantity);
  }
  const leftovers = (own: readonly Quantity[], others: readonly Quantity[]) =>
    own
      .filter((quantity) => quantity.standing !== "vague" && !matched.has(quantity))
      .map((quantity) => ({
        quantity,
        isEchoed: others.some(
          (other) =>
            agree(quantity, other) ||
            differInScale(quantity, other) ||
            (!matched.has(other) && areConverted(quantity, other)),
        ),
      }));
  return [leftovers(ours, theirs), leftovers(theirs, ours)];
}

/** Most quantities are settled here, in linear time. */
function matchIdentical(ours: readonly Quantity[], theirs: readonly Quantity[]): Set<Quantity> {
  const keyOf = ({ value, units, form, halfOfDay }: Quantity) =>
    `${value} ${form === "month" ? form : (halfOfDay ?? units[0]?.name)}`;
  const waiting = new Map<string, Quantity[]>();
  for (const quantity of ours) {
    if (quantity.standing !== "firm") continue;
    const key = keyOf(quantity);
    if (!waiting.get(key)?.push(quantity)) waiting.set(key, [quantity]);
  }
  const matched = new Set<Quantity>();
  for (const quantity of theirs) {
    const twin = quantity.standing === "firm" && waiting.get(keyOf(quantity))?.shift();
    if (twin) matched.add(twin).add(quantity);
  }
  return matched;
}

/** Earliest first, in an order that does not depend on which text is the source. */
export function pairsWhere<Item>(
  ours: readonly Item[],
  theirs: readonly Item[],
  test: (one: Item, other: Item) => boolean,
): [Item, Item][] {
  const pairs: [Item, Item][] = [];
  for (let sum = 0; sum < ours.length + theirs.length - 1; sum++) {
    const last = Math.min(sum, ours.length - 1);
    for (let at = Math.max(0, sum - theirs.length + 1); at <= last; at++) {
      if (test(ours[at], theirs[sum - at])) pairs.push([ours[at], theirs[sum - at]]);
    }
  }
  return pairs;
}

/** "3,4" is "3 and 4", and 2:10 is "2-10", but "2,5" is neither "5" nor "5.2". */
function regrouped(
  own: readonly Quantity[],
  others: readonly Quantity[],
): [Quantity, Quantity[]][] {
  return own.flatMap((whole) => {
    const [first, second, third] = whole.parts ?? [];
    if (second === undefined || third !== undefined) return [];
    const at = others.findIndex(
      ({ value }, at) =>
        (value === first || (whole.form === "clock" && value % 12 === first % 12)) &&
        [others[at - 1]?.value, others[at + 1]?.value].includes(second),
    );
    if (at < 0) return [];
    return [[whole, [others[at], others[others[at + 1]?.value === second ? at + 1 : at - 1]]]];
  });
}

export function shareUnit(one: Quantity, other: Quantity): boolean {
  return one.units.some((unit) => other.units.includes(unit));
}

export function differInUnit(one: Quantity, other: Quantity): boolean {
  return one.units.length > 0 && other.units.length > 0 && !shareUnit(one, other);
}

export function shareReading(one: Quantity, other: Quantity): boolean {
  return one.readings.includes(other.value) || other.readings.includes(one.value);
}

export function differInHalfOfDay(
  { halfOfDay: one }: Quantity,
  { halfOfDay: other }: Quantity,
): boolean {
  return one !== undefined && other !== undefined && one !== other;
}

function agree(one: Quantity, other: Quantity): boolean {
  if (differInHalfOfDay(one, other)) return false;
  if (shareReading(one, other)) return !differInUnit(one, other) || isScaleLetter(one, other);
  return isSameTime(one, other);
}

/** In "5m" against "5 million years", the m was no unit. */
function isScaleLetter(one: Quantity, other: Quantity): boolean {
  return Math.max(one.value, other.value) >= 1e6 * Math.min(one.value, other.value);
}

/** As "5" and "5 million", where the bare number may be followed by a scale that was not read. */
export function differInScale(one: Quantity, other: Quantity): boolean {
  const [bare, scaled] = one.scale < other.scale ? [one, other] : [other, one];
  if (bare.scale > 1 || scaled.scale === 1 || bare.units.length > 0) return false;
  return bare.standing === "firm" && bare.value === rounded(scaled.value / scaled.scale);
}

/** 3 pm is 15:00, "15 heures" and 15.00, and 9:30 is "half past nine" and "halb zehn". */
function isSameTime(one: Quantity, other: Quantity): boolean {
  if (one.value >= 25 || other.value >= 25 || shareUnit(one, other)) return false;
  const both = [one, other];
  if (both.some(({ units }) => units.length > 0 && units[0].name !== "hour")) return false;
  const isTime = ({ form, units, parts }: Quantity) =>
    form === "clock" || units.length > 0 || parts?.[1] === 0;
  if (!both.some(isTime)) return false;
  const apart = rounded(Math.abs(one.value - other.value)) % 12;
  if (apart < 1e-9) return true;
  const isSpelled = both.some(({ form }) => form === "words");
  return isSpelled && both.some(({ parts }) => parts?.[1]) && (apart < 1 || apart > 11);
}

function areConverted(one: Quantity, other: Quantity): boolean {
  const [ours, theirs] = [unitsToTry(one, other), unitsToTry(other, one)];
  if (shareUnit(one, other) && one.units[0].dimension !== "temperature") return false;
  return ours.some((unit) =>
    theirs.some((otherUnit) =>
      one.readings.some(
        (amount) =>
          isConversion(amount, unit, other.value, otherUnit) ||
          other.readings.some((reading) => isConversion(one.value, unit, reading, otherUnit)),
      ),
    ),
  );
}

/** A unit that was not read may be any that the other's is commonly converted to. */
function unitsToTry({ units, impliedUnits, standing }: Quantity, other: Quantity): readonly Unit[] {
  if (units.length > 0) return units;
  if (impliedUnits.length > 0) return impliedUnits;
  const [known] = other.units;
  if (standing !== "firm" || (!known?.isCustomary && known?.dimension !== "time")) return units;
  return UNITS.filter(
    ({ dimension, isCustomary }) => dimension === known.dimension && !isCustomary,
  );
}
