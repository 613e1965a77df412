// Chinese, Japanese and Korean count in ten thousands: 2万5000 is 25,000.

const DIGITS = "〇一二三四五六七八九";
const OTHER_DIGITS: Record<string, number> = { 零: 0, 两: 2, 兩: 2 };
/** Each multiplies the digits just before it. */
const SMALL_UNITS: Record<string, number> = { 十: 10, 百: 100, 백: 100, 千: 1e3, 천: 1e3 };
/** Each multiplies everything since the last larger one. */
const LARGE_UNITS: Record<string, number> = {
  万: 1e4,
  萬: 1e4,
  만: 1e4,
  億: 1e8,
  亿: 1e8,
  억: 1e8,
  兆: 1e12,
  조: 1e12,
};

/** 千 and 兆 are also kilo and mega, 百分 is per cent, and 조 is also an article of a law. */
const UNIT =
  "(?:[十백천万萬만億亿억]|百(?!分)|[千兆](?![米克瓦赫卡伏位]|字节|比特)|조(?= ?(?:원|달러|\\d+천?억)))";
const TERM = String.raw`\d+(?:,\d{3})*(?:\.\d+)? ?${UNIT}+`;

/** For a regular expression: digits with units. */
export const IN_MYRIADS = String.raw`${TERM}(?: ?${TERM}){0,6}(?:\d{1,4}(?![\d,.]))?`;
/** For a regular expression: a number in Chinese characters alone, as 二〇一九 or 一千二百. */
export const IN_CHARACTERS = `[${DIGITS}零两兩十百千][${DIGITS}零两兩十百千万萬億亿]{0,20}`;

/** The value of either kind. */
export function readMyriads(numeral: string): number {
  let [total, section, digits] = [0, 0, 0];
  for (const [part] of numeral.replace(/[, ]/g, "").matchAll(/[\d.]+|./g)) {
    if (part in SMALL_UNITS) {
      section += (digits || 1) * SMALL_UNITS[part];
      digits = 0;
    } else if (part in LARGE_UNITS) {
      const unit = LARGE_UNITS[part];
      // What is smaller than the unit belongs to it, as in 3万亿.
      total = total < unit ? (total + section + digits) * unit : total + (section + digits) * unit;
      [section, digits] = [0, 0];
    } else if (/\d/.test(part)) digits = Number(part);
    else digits = 10 * digits + (OTHER_DIGITS[part] ?? DIGITS.indexOf(part));
  }
  return Math.round(total + section + digits);
}
