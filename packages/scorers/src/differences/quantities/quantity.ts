// Reads the numbers of a text, each with its unit and with how sure it is to be a number.
import { areAdjacent, type Composite, compose, rounded } from "./compose.js";
import { type Lexicon, lexiconOf } from "./lexicon.js";
import { monthNamesOf, unitNamesOf } from "./locale-names.js";
import { LETTER, type Piece, piecesOf, WORD, withAsciiDigits } from "./pieces.js";
import { DOZENS, PERIOD, readingsOf } from "./readings.js";
import type { Unit } from "./units.js";

export interface Quantity {
  /** Offsets of the number, with its scale. */
  readonly start: number;
  readonly end: number;
  /** Where its unit ends, or else the number. */
  readonly endOfUnit: number;
  readonly value: number;
  /** The value leaves the sign out, since a translation may give it in words. */
  readonly hasMinus: boolean;
  /** The values that a translation may give for it, `value` first. */
  readonly readings: number[];
  /** 1e6 in "2.3 million". */
  readonly scale: number;
  /** The runs of digits of a figure such as 9.30, which a translation may write apart. */
  readonly parts?: readonly number[];
  /** Of a time that shows it: 9 pm, 21:00. */
  readonly halfOfDay?: "a" | "p";
  /** A label is part of a name, as in F-35, and a period is such as "the 1990s". */
  readonly form: NonNullable<Piece["notation"]> | "words" | "month" | "label" | "period";
  /** A doubtful one may be another word, as "a". A vague one, as "millions", contradicts nothing. */
  readonly standing: "firm" | "doubtful" | "vague";
  /** All that its unit may be. */
  readonly units: readonly Unit[];
  /** The first number of "3 to 5 km" has only these. */
  impliedUnits: readonly Unit[];
}

/** How much of the text beside a number is read. */
const CONTEXT = 32;
const NO_UNITS: readonly Unit[] = [];
/** Words that may stand between a number and its unit. */
const FILLER = String.raw`(?:(?:square|sq\.?|cubic|more|de|di|of|na|(?:derni|prochain|[úu]ltim|próxim)\p{L}+) |d['’]|[多余餘]|平方)?`;
const UNIT_AFTER = new RegExp(
  String.raw`^([+\s‑-]{0,2}${FILLER})(?:([%٪％$€£¥₹₽℃℉]|[°º] ?(?:[CFС](?!\p{L}))?|[\u0e00-\u0e7f\u3040-\u9fff]{1,10})|(${WORD})( ${WORD})?)`,
  "u",
);
const UNIT_BEFORE = /([$€£¥￥₹₽]|USD|EUR|GBP) ?$|(?<!\d ?)(%)$|(百分之|yüzde |ร้อยละ ?)$/i;
/** A dash after a number makes a range, and one after a Hebrew prefix joins it. */
export const MINUS_BEFORE = /(?<![^\s(:=\u3040-\u9fff]|[\d%°] |(?:^| )[א-ת]{1,2} )[-−–][$€£]?$/;
const CLOCK_AFTER =
  /^ ?(?:[ap]\.? ?m\b|o['’]clock|uhr|uur|[時点點시](?![間间간])|时(?!间)|น\.|बजे|بجے)/i;
/** A number in Chinese characters is firm before one of these. Elsewhere it is often part of a word. */
const COUNTER =
  /^[个個只隻名位人匹頭头条條本台辆輛件次回张張枚冊种種家座场場岁歳歲つ羽倍层階届支艘架项項]/;
const NAME_BEFORE = new RegExp(`(?=[a-zа-я])${LETTER}[-‑]?$`, "iu");
const RANGE = /^ ?(?:[-–—~～〜至到]|\p{L}{1,5}) ?[$€£]?$/u;
/** "24/7" is an idiom, which is "around the clock" or "24時間365日" elsewhere. */
const ALWAYS = /\b24\s?[/x×]\s?7\b|24時間365日/g;
/** As far as the "de" of "7 de julio". */
const DATE_GAP = 5;

/** The quantities of a text in any language. Those of the language's own words need its list. */
export function readQuantities(original: string, language?: string | null): Quantity[] {
  const lexicon = lexiconOf(language);
  const text = withAsciiDigits(original).replace(ALWAYS, (idiom) => " ".repeat(idiom.length));
  const monthNames = monthNamesOf(lexicon);
  const months: Quantity[] = [];
  const pieces = piecesOf(text, lexicon, (word, start) => {
    const meanings = monthNames.find(word)?.meanings;
    if (meanings) months.push(monthAt(text, start, start + word.length, meanings));
  });
  const numbers = pieces.filter((_, at) => !isUnitOfPrevious(pieces, at, text, lexicon));
  const quantities = compose(numbers, text, lexicon.language).map((composite) =>
    describe(composite, text, lexicon),
  );
  for (let at = quantities.length - 1; at > 0; at--)
    relate(quantities[at - 1], quantities[at], text);
  return [...quantities, ...months];
}

/** As "second" in "a second", and the Vietnamese năm, which is "five" and "year". */
function isUnitOfPrevious(pieces: Piece[], at: number, text: string, lexicon: Lexicon): boolean {
  const [previous, piece, next] = [pieces[at - 1], pieces[at], pieces[at + 1]];
  if (!previous || !piece.isDoubtful || piece.role !== "addend") return false;
  if (previous.role === "joiner" || text.slice(previous.end, piece.start) !== " ") return false;
  if (next?.role === "multiplier" && areAdjacent(piece, next, text)) return false;
  return unitNamesOf(lexicon).find(text.slice(piece.start, piece.end)) !== null;
}

function monthAt(text: string, start: number, end: number, readings: number[]): Quantity {
  const isInDate = /\d/.test(text.slice(Math.max(0, start - DATE_GAP), end + DATE_GAP));
  return {
    start,
    end,
    endOfUnit: end,
    value: readings[0],
    hasMinus: false,
    readings,
    scale: 1,
    parts: undefined,
    halfOfDay: undefined,
    form: "month",
    standing: isInDate ? "firm" : "vague",
    units: NO_UNITS,
    impliedUnits: NO_UNITS,
  };
}

function describe(composite: Composite, text: string, lexicon: Lexicon): Quantity {
  const { pieces, value, scale } = composite;
  const [{ start, parts }] = pieces;
  const { end } = pieces[pieces.length - 1];
  const before = text.slice(Math.max(0, start - CONTEXT), start);
  const after = text.slice(end, end + CONTEXT);
  const form = formOf(composite, before, after);
  const hasUnit = form === "digits" || form === "words";
  let [units, length] = hasUnit ? unitsOf(before, after, lexicon) : [NO_UNITS, 0];
  // 2019年 is a date, and no length of time.
  if (value > 1000 && value < 2600 && units.some(({ name }) => name === "year"))
    [units, length] = [NO_UNITS, 0];
  if (form === "clock") length = /^ ?[ap]m\b/i.exec(after)?.[0].length ?? 0;
  const readings = readingsOf(composite, text.slice(start, end), before, after);
  // A calibre of .22 is 22 elsewhere.
  if (text[start] === "." && units.length === 0) readings.push(Number(text.slice(start + 1, end)));
  // Without a list, the next word may be a scale that was not read.
  if (!lexicon.isListed && units.length === 0 && scale === 1 && /^ \p{L}/u.test(after)) {
    readings.push(...[1e3, 1e6, 1e9].map((unread) => rounded(value * unread)));
  }
  const isCounted =
    units.length > 0 || form === "month" || COUNTER.test(after) || before.endsWith("第");
  return {
    start,
    end,
    endOfUnit: end + length,
    value,
    hasMinus: MINUS_BEFORE.test(before),
    readings,
    scale,
    parts: pieces.length === 1 ? parts : undefined,
    halfOfDay: form === "clock" ? halfOfDay(value, after, lexicon) : undefined,
    form,
    standing: DOZENS.test(after) ? "vague" : standingOf(composite, text, isCounted),
    units,
    impliedUnits: NO_UNITS,
  };
}

function halfOfDay(hour: number, after: string, { language }: Lexicon): Quantity["halfOfDay"] {
  if (hour >= 13) return hour < 24 ? "p" : undefined;
  // The German "am" is a preposition.
  if (language === "de" || !/^ ?[ap]\.? ?m\b/i.test(after)) return undefined;
  return /^ ?a/i.test(after) ? "a" : "p";
}

function formOf({ pieces, value }: Composite, before: string, after: string): Quantity["form"] {
  const [{ notation }] = pieces;
  if (value <= 12 && /^ ?[月월]/.test(after)) return "month";
  if (value < 25 && CLOCK_AFTER.test(after)) return "clock";
  if (notation !== "digits") return notation ?? "words";
  if (value % 10 === 0 && value > 10 && PERIOD.test(after)) return "period";
  return NAME_BEFORE.test(before) ? "label" : "digits";
}

function standingOf(
  { pieces, value }: Composite,
  text: string,
  isCounted: boolean,
): Quantity["standing"] {
  const [{ role, notation, isDoubtful, start }] = pieces;
  if (notation) return isDoubtful ? "vague" : "firm";
  const isHan = /[\u4e00-\u9fff]/.test(text[start]);
  // 数十 and 十几 are "dozens" and "a dozen or so".
  if (
    isHan &&
    /[数數几幾何]/.test(text.slice(Math.max(0, start - 1), pieces[pieces.length - 1].end + 1))
  )
    return "vague";
  if (role === "multiplier" && value > 10 && pieces.every((piece) => piece.role === role)) {
    return value > 1000 ? "vague" : "doubtful";
  }
  if (pieces.length > 1) return "firm";
  if (isHan && !isCounted) return "vague";
  return isDoubtful || value <= 1 ? "doubtful" : "firm";
}

/** The units that a number may have, and how much of the text after it they take. */
function unitsOf(before: string, after: string, lexicon: Lexicon): [readonly Unit[], number] {
  const names = unitNamesOf(lexicon);
  const [, currency, ...percent] = UNIT_BEFORE.exec(before) ?? [];
  const leading = currency ?? (percent.some(Boolean) && "%");
  if (leading) return [names.find(leading)?.meanings ?? NO_UNITS, 0];
  const [, gap, symbol, word, secondWord] = UNIT_AFTER.exec(after) ?? [];
  if (gap === undefined) return [NO_UNITS, 0];
  const name = symbol
    ? names.find(symbol.replace("º", "°").replace(" ", ""))
    : (secondWord && names.find(word + secondWord)) || names.find(word);
  return name ? [name.meanings, gap.length + name.length] : [NO_UNITS, 0];
}

/** Lets the first of two neighbours share in the second: "3 to 5 million", "1 hour 30 minutes". */
function relate(first: Quantity, second: Quantity, text: string): void {
  const gap = text.slice(first.endOfUnit, Math.max(first.endOfUnit, second.start));
  if (gap.length > 1 && !RANGE.test(gap)) return;
  const [[larger], [smaller]] = [first.units, second.units];
  if (!larger) {
    if (first.scale === 1) first.readings.push(rounded(first.value * second.scale));
    first.impliedUnits = second.units;
  } else if (larger.dimension === smaller?.dimension && larger.size > smaller.size) {
    first.readings.push(rounded(first.value + (second.value * smaller.size) / larger.size));
    second.readings.push(rounded(second.value + (first.value * larger.size) / smaller.size));
  }
}
