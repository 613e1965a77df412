import type { Fault } from "./entry.js";
import { type Numeral, numeralsOf } from "./numerals.js";

/** Translators convert these, so that no figure near them need survive. */
const CUSTOMARY_UNIT =
  /\d[\s-]?(?:square[ -]|sq\.? )?(?:mi|miles?|mph|f[eo]{2}t|ft|inch(?:es)?|yards?|pounds?|lbs?|ounces?|oz|acres?|gallons?|stone|°\s?F|degrees)\b/i;
const TWELVE_HOUR =
  /\d\s?(?:[ap]\.?m\b|o['’]clock)|\p{Nd}[:：]\p{Nd}{2}|午後|下午|晚上|오후|مساء/iu;
const MONTH_IN_DIGITS = /\d[-/.]\d+[-/.]\d|\d\/\d|\d ?[月월]/;
/** Shorter figures are often spelled out, so their absence alone says nothing. */
const MINIMUM_TELLING_DIGITS = 3;

/** Reports a number that became another, or a precise one that was dropped. */
export function compareNumbers(source: string, target: string): Fault | undefined {
  if (!/\p{Nd}/u.test(source)) return undefined;
  if (CUSTOMARY_UNIT.test(source) || CUSTOMARY_UNIT.test(target)) return undefined;
  const conventions = {
    hasClock: TWELVE_HOUR.test(source) || TWELVE_HOUR.test(target),
    namesMonths: !MONTH_IN_DIGITS.test(source) || !MONTH_IN_DIGITS.test(target),
  };
  const [ours, theirs] = [numeralsOf(source, conventions), numeralsOf(target, conventions)];
  const [lost, gained] = [unmatched(ours, theirs), unmatched(theirs, ours)];
  const list = (numerals: Numeral[]) => numerals.map(({ written }) => written).join(", ");
  if (lost.length > 0 && gained.length > 0) {
    const reason = `The translation has ${list(gained)} where the source has ${list(lost)}.`;
    return { problem: "numbers", reason };
  }
  const precise = lost.filter(({ value }) => significant(value).length >= MINIMUM_TELLING_DIGITS);
  if (precise.length === 0) return undefined;
  return { problem: "numbers", reason: `The translation lacks ${list(precise)}.` };
}

function unmatched(numerals: Numeral[], others: Numeral[]): Numeral[] {
  const readingsOf = (list: Numeral[]) => new Set(list.flatMap(({ readings }) => readings));
  const values = readingsOf(others);
  // "2.3 million" is "2,3 Mio." and 230万, but not 23億, though that may be "2,3 Mrd.".
  const amounts = new Set(others.map(({ amount }) => amount));
  const bareValues = readingsOf(others.filter(({ amount }) => !amount));
  const ownParts = new Set(numerals.flatMap(({ parts }) => parts));
  // "3.10.2019" is "10/3/2019" and "3,4" is "3 and 4", but "2,5" is neither "5" nor "5.2".
  const regrouped = others.filter(
    ({ parts, amount }) =>
      !amount && (parts.length > 2 || parts.every((part) => ownParts.has(part))),
  );
  const partsOf = (list: Numeral[]) => new Set(list.flatMap(({ parts }) => parts));
  const forDecimals = partsOf(regrouped.filter(({ parts }) => parts.length !== 2));
  const forOthers = partsOf(regrouped);
  return numerals.filter(({ readings, parts, amount, isOptional }) => {
    if (isOptional || (amount && amounts.has(amount))) return false;
    return (
      !readings.some((reading) => (amount ? bareValues : values).has(reading)) &&
      !parts.every((part) => (parts.length === 2 ? forDecimals : forOthers).has(part))
    );
  });
}

function significant(value: string): string {
  return value.replace(/\D/g, "").replace(/(?<!0)0+$/, "");
}
