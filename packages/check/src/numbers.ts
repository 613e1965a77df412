import type { Fault } from "./entry.js";

/** Digits, with any separators of thousands, decimals, dates or times. */
const NUMERAL = /\d+(?:[.,:٫٬]\d+|(?<!\d{4})[\s'’]\d{3}(?!\d))*/g;
const THOUSANDS = /[.,٬\s'’](?=\d{3}(?!\d))/g;
/** Translators convert these, so that no figure near them need survive. */
const CUSTOMARY_UNIT =
  /\d[\s-]?(?:square[ -]|sq\.? )?(?:mi|miles?|mph|f[eo]{2}t|ft|inch(?:es)?|yards?|pounds?|lbs?|ounces?|oz|acres?|gallons?|stone|°\s?F|degrees)\b/i;
/** "The 1930s" and "the 15th century" are counted otherwise in many languages. */
const ERA = /\b\d{3}0['’]?s\b|\b\d\d?(?:st|nd|rd|th)[ -]centur/gi;
const TWELVE_HOUR = /\d\s?(?:[ap]\.?m\b|o['’]clock)|\d:\d\d/i;
/** "24/7" is an idiom, which is "around the clock" or "24時間365日" elsewhere. */
const ALWAYS = /\b24\s?[/x×]\s?7\b/g;
/** Chinese, Japanese and Korean count in ten thousands: 2万5000 is 25,000. */
const MYRIADS = /(?:\d[\d,]*(?:\.\d+)?[千천]?[万萬만億亿억]|\d[千천])+(?:\d{1,4}(?!\d))?/g;
const MYRIAD_TERM = /([\d,.]+)(\D*)/g;
const MULTIPLIERS: Record<string, number> = {
  千: 1e3,
  천: 1e3,
  万: 1e4,
  萬: 1e4,
  만: 1e4,
  億: 1e8,
  亿: 1e8,
  억: 1e8,
};
/** Shorter figures are often spelled out, so their absence alone says nothing. */
const MINIMUM_TELLING_DIGITS = 3;

interface Numeral {
  readonly written: string;
  /** Without separators of thousands, and with a point for any other. */
  readonly value: string;
  /** The values that it may be written as. */
  readonly readings: readonly string[];
  /** Its runs of digits, which a date or a time may put in another order. */
  readonly parts: readonly string[];
}

/** Reports a number that became another, or a precise one that was dropped. */
export function compareNumbers(source: string, target: string): Fault | undefined {
  if (!/\p{Nd}/u.test(source)) return undefined;
  if (CUSTOMARY_UNIT.test(source) || CUSTOMARY_UNIT.test(target)) return undefined;
  const hasClock = TWELVE_HOUR.test(source) || TWELVE_HOUR.test(target);
  const [ours, theirs] = [numeralsOf(source, hasClock), numeralsOf(target, hasClock)];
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

function numeralsOf(text: string, hasClock: boolean): Numeral[] {
  const digits = text
    .replace(ERA, " ")
    .replace(ALWAYS, " ")
    .replace(/(?![0-9])\p{Nd}/gu, toAsciiDigit)
    .replace(MYRIADS, multiplyOut);
  return Array.from(digits.matchAll(NUMERAL), ([written]) => {
    const plain = written.replace(THOUSANDS, "").replace(/\D/g, ".");
    const value = unpadded(plain).replace(/\.0+$/, "");
    const parts = plain.split(".").map(unpadded);
    return { written, value, readings: readingsOf(value, hasClock), parts };
  });
}

function multiplyOut(numeral: string): string {
  const terms = Array.from(numeral.matchAll(MYRIAD_TERM), ([, digits, units]) =>
    [...units].reduce((term, unit) => term * MULTIPLIERS[unit], Number(digits.replaceAll(",", ""))),
  );
  return String(Math.round(terms.reduce((sum, term) => sum + term)));
}

/** Unicode lays every script's digits out in runs from zero to nine. */
function toAsciiDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

function unmatched(numerals: Numeral[], others: Numeral[]): Numeral[] {
  const values = new Set(others.flatMap((other) => other.readings));
  const ownParts = new Set(numerals.flatMap(({ parts }) => parts));
  // "3.10.2019" is "10/3/2019" and "3,4" is "3 and 4", but "2,5" is neither "5" nor "5.2".
  const regrouped = others.filter(
    ({ parts }) => parts.length > 2 || parts.every((part) => ownParts.has(part)),
  );
  const partsOf = (list: Numeral[]) => new Set(list.flatMap(({ parts }) => parts));
  const forDecimals = partsOf(regrouped.filter(({ parts }) => parts.length !== 2));
  const forOthers = partsOf(regrouped);
  return numerals.filter(
    ({ readings, parts }) =>
      !readings.some((reading) => values.has(reading)) &&
      !parts.every((part) => (parts.length === 2 ? forDecimals : forOthers).has(part)),
  );
}

/** The value, and what it is in "3 pm" for 15:00, "the 90s" for 1990 and "1.5 million". */
function readingsOf(value: string, hasClock: boolean): string[] {
  const [, hour, minutes = ""] = /^(1[3-9]|2[0-3])(\.[0-5]\d)?$/.exec(value) ?? [];
  if (hour && hasClock) return [value, `${Number(hour) - 12}${minutes}`];
  if (/^(?:19|20)\d0$/.test(value)) return [value, value.slice(2)];
  if (/^\d{2,}000$/.test(value))
    return [value, ...[1e3, 1e6, 1e9].map((unit) => `${+value / unit}`)];
  return [value];
}

function significant(value: string): string {
  return value.replace(/\D/g, "").replace(/(?<!0)0+$/, "");
}

function unpadded(digits: string): string {
  return digits.replace(/^0+(?=\d)/, "");
}
