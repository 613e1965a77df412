// The other values that a translation may give for a number, by the conventions of its language.
import { type Composite, rounded } from "./compose.js";

/** The year before the first, in the eras of Japan and Taiwan. */
const ERAS: Readonly<Record<string, number>> = {
  昭和: 1925,
  平成: 1988,
  令和: 2018,
  民國: 1911,
  民国: 1911,
};
const BUDDHIST_ERA = -543;
/** A Persian year starts in March, so it falls in two Western ones. */
const PERSIAN_ERA = [621, 622];
/** As in 5k and £3m, where the letters may as well be a unit. */
const SCALE_LETTERS: Readonly<Record<string, number>> = { k: 1e3, m: 1e6, mil: 1e6, b: 1e9 };

/** What follows a decade or a century that is named by its first year. */
export const PERIOD = /^(?:['’]?s\b|[- ]?(?:lu[kv]|tal|年代|년대))/;

export const DOZENS = /^[ -](?:dozen|dutzend|docena|douzaine|dozzin)/i;

/** `before` and `after` are the text on each side of the number. */
export function readingsOf(
  { pieces, value, scale }: Composite,
  written: string,
  before: string,
  after: string,
): number[] {
  const [{ notation, parts }] = pieces;
  const readings = [value];
  if (!notation || /^ ?(?:[¼½¾]|[13]\/[24])|^.{1,2}半/.test(after)) {
    // Halves and quarters are not read: two and a half, half a million.
    readings.push(...[0.25, 0.5, 0.75].map((fraction) => value + fraction * scale));
    if (value === scale) readings.push(value / 2, value / 4);
  }
  // The mark of 1.250 may be the decimal one after all.
  if (parts?.length === 2 && /^\d+[.,](?!000)\d{3}/.test(written)) readings.push(value / 1000);
  // 0230 is a time.
  if (notation === "clock") readings.push(100 * value);
  if (/^0\d{3}$/.test(written)) readings.push(value / 100);
  // The last word may be none of it, as in "los diez primeros".
  const last = pieces[pieces.length - 1];
  if (pieces.length > 1 && last.isDoubtful && last.role === "addend")
    readings.push(value - last.value);
  if (notation && notation !== "roman") readings.push(...yearsOf(value, before, after));
  const letter = /^ ?(mil|[kmb])(?!\p{L})/iu.exec(after)?.[1].toLowerCase();
  if (letter) readings.push(value * SCALE_LETTERS[letter]);
  // Tenths: 3割 is 30%, and 8折 is 20% off.
  if (/^[割成折]/.test(after)) readings.push(10 * value, 100 - 10 * value);
  if (DOZENS.test(after)) readings.push(12 * value);
  return readings.map(rounded);
}

function yearsOf(value: number, before: string, after: string): number[] {
  const era = ERAS[before.trimEnd().slice(-2)];
  if (era) return [era + value];
  // '98, 1995–96 and 3/5/19
  if (value < 100)
    return /(?:['’]|\d{4} ?[-–—/] ?|\d[./]\d\d?[./])$/.test(before)
      ? [1900 + value, 2000 + value]
      : [];
  if (value > 3000 || !Number.isInteger(value)) return [];
  const years: number[] = [];
  // The 1800s are the 19th century, and the 1970s the eighth decade, or the 70s.
  if (value % 10 === 0 && PERIOD.test(after)) {
    years.push(1 + (value % 100 === 0 ? value / 100 : (value % 100) / 10));
  }
  if (value < 1000) return years;
  if (value % 10 === 0 && (PERIOD.test(after) || (value > 1900 && value < 2000)))
    years.push(value % 100);
  if (/[ก-๙]/.test(before + after)) years.push(value + BUDDHIST_ERA);
  if (/[پچژگکی]|سال/.test(before + after)) years.push(...PERSIAN_ERA.map((era) => value + era));
  return years;
}
