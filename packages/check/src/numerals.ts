// Finds the numbers of a text, each with the other ways in which a translation may write it.
import { IN_CHARACTERS, IN_MYRIADS, readMyriads } from "./myriads.js";

export interface Numeral {
  readonly written: string;
  /** Without separators of thousands, and with a point for any other. */
  readonly value: string;
  /** The values that it may be written as. */
  readonly readings: readonly string[];
  /** Its runs of digits, which a date or a time may put in another order. */
  readonly parts: readonly string[];
  /** Its whole value, if a word that is beyond doubt multiplies it: 2.3 million, 230万, 23 लाख. */
  readonly amount?: number;
  /** It can stand for a number of the other text, but needs none there. */
  readonly isOptional?: boolean;
}

/** What the two texts together show about how to read their numbers. */
export interface Conventions {
  /** One of them has a time of day. */
  readonly hasClock: boolean;
  /** One of them may have a month's name where the other has 3月. */
  readonly namesMonths: boolean;
}

const MAGNITUDES: Record<string, number> = {
  thousand: 1e3,
  million: 1e6,
  billion: 1e9,
  trillion: 1e12,
  ...Object.fromEntries(["lakh", "लाख", "লাখ", "লক্ষ", "لاکھ", "லட்சம்"].map((word) => [word, 1e5])),
  ...Object.fromEntries(
    ["crore", "करोड", "करो\u095c", "কোটি", "کروڑ", "கோடி"].map((word) => [word, 1e7]),
  ),
  अरब: 1e9,
  ارب: 1e9,
};
/** Digits, with any separators of thousands, decimals, dates or times. */
const DIGITS = String.raw`\d+(?:[.,:٫٬]\d+|(?<!\d{4})[\s'’،]\d{3}(?!\d))*`;
const NUMERAL = new RegExp(
  [
    // "The 1930s" and "the 15th century" are counted otherwise in many languages.
    String.raw`(?<decade>\b\d{3}0['’]?s\b|\d?\d?\d0 ?(?:年代|년대))`,
    String.raw`(?<century>\d\d?(?:(?:st|nd|rd|th)[ -][Cc]entur| ?(?:世[紀纪]|세기)))`,
    `(?<myriads>${IN_MYRIADS})`,
    `(?<characters>${IN_CHARACTERS})`,
    `(?<digits>${DIGITS})(?:[ -](?<magnitude>${Object.keys(MAGNITUDES).join("|")})(?![a-z]))?`,
  ].join("|"),
  "g",
);
/** India groups by twos above the thousands: 12,50,000. */
const THOUSANDS = /[.,٬،\s'’](?=\d{3}(?!\d))|,(?=(?:\d\d,)+\d{3}(?!\d))/g;
/** "24/7" is an idiom, which is "around the clock" or "24時間365日" elsewhere. */
const ALWAYS = /\b24\s?[/x×]\s?7\b|24時間365日/g;
/** Between narrow digits these are the punctuation of the sentence. */
const WIDE_SEPARATOR = /(?<=[０-９])[，．：](?=[０-９])/g;
/** The year before the first, in the eras of Japan and Taiwan. */
const ERAS: Record<string, number> = { 昭和: 1925, 平成: 1988, 令和: 2018, 民國: 1911, 民国: 1911 };
const BUDDHIST_ERA = -543;
/** A Persian year starts in March, so it falls in two Western ones. */
const PERSIAN_ERA = [621, 622];
/** How much of the text beside a number is read. */
const CONTEXT = 16;

export function numeralsOf(text: string, { hasClock, namesMonths }: Conventions): Numeral[] {
  const plain = text
    .replace(WIDE_SEPARATOR, (separator) => separator.normalize("NFKC"))
    .replace(/(?![0-9])\p{Nd}/gu, toAsciiDigit)
    .replace(ALWAYS, " ");
  const eras = erasOf(plain);
  return Array.from(plain.matchAll(NUMERAL), ({ 0: written, groups = {}, index }): Numeral => {
    const { decade, century, myriads, characters, digits, magnitude } = groups;
    const leading = Number.parseInt(written, 10);
    if (decade) return optional(written, [leading, leading % 100, 1900 + leading]);
    if (century) return optional(written, [leading, 100 * (leading - 1)]);
    if (characters) return optional(written, [readMyriads(written)]);

    const pointed = myriads
      ? String(readMyriads(myriads))
      : digits.replace(THOUSANDS, "").replace(/\D/g, ".");
    const value = unpadded(pointed).replace(/\.0+$/, "");
    const amount = magnitude
      ? Math.round(Number(value) * MAGNITUDES[magnitude])
      : myriads
        ? Number(value)
        : undefined;
    const before = plain.slice(Math.max(0, index - CONTEXT), index);
    const after = plain.slice(index + written.length, index + written.length + CONTEXT);
    const readings = [
      ...readingsOf(value, hasClock),
      ...(amount ? readingsOf(String(amount), false) : []),
      ...yearsOf(value, before, eras),
      ...inRange(value, after),
      // 만 is also "only".
      ...(/^\d+만$/.test(written) ? [String(leading)] : []),
    ];
    const isOptional = namesMonths && /^ ?[月월]/.test(after);
    return {
      written,
      value,
      readings,
      parts: pointed.split(".").map(unpadded),
      amount,
      isOptional,
    };
  });
}

function optional(written: string, values: number[]): Numeral {
  const readings = values.flatMap((value) => readingsOf(String(value), false));
  return { written, value: readings[0], readings, parts: [readings[0]], isOptional: true };
}

/** The value, and what it is in "3 pm" for 15:00, "the 90s" for 1990 and "1,5 Millionen". */
function readingsOf(value: string, hasClock: boolean): string[] {
  const [, hour, minutes = ""] = /^(1[3-9]|2[0-3])(\.[0-5]\d)?$/.exec(value) ?? [];
  if (hour && hasClock) return [value, `${Number(hour) - 12}${minutes}`];
  if (/^(?:19|20)\d0$/.test(value)) return [value, value.slice(2)];
  if (/^\d{2,}000$/.test(value))
    return [value, ...[1e3, 1e6, 1e9, 1e12].map((unit) => `${+value / unit}`)];
  return [value];
}

/** What a year of four digits may be counted from, by the text's script. */
function erasOf(text: string): number[] {
  if (/[ก-๙]/.test(text)) return [BUDDHIST_ERA];
  return /[پچژگکی]/.test(text) ? PERSIAN_ERA : [];
}

/** The Western years that a value may be, and the short end of "1995–96". */
function yearsOf(value: string, before: string, eras: number[]): string[] {
  const named = ERAS[before.trimEnd().slice(-2)];
  if (named) return [String(named + Number(value))];
  if (!/^\d{4}$/.test(value)) return [];
  const years = eras.map((era) => String(era + Number(value)));
  return /\d{4}年? ?[-–/~～〜] ?$/.test(before) ? [...years, unpadded(value.slice(2))] : years;
}

/** The first number of 3～5万 shares the unit of the second. */
function inRange(value: string, after: string): string[] {
  const unit = /^ ?[-–~～〜至到] ?[\d,.]+ ?([千천]?[万萬만億亿억])/.exec(after)?.[1];
  return unit ? readingsOf(String(readMyriads(value + unit)), false) : [];
}

/** Unicode lays every script's digits out in runs from zero to nine. */
function toAsciiDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

function unpadded(digits: string): string {
  return digits.replace(/^0+(?=\d)/, "");
}
