// One unit of measure stands for another, while the amounts are the same. It needs no pack, and no
// figure either: an interface says "%d minutes" and "Timeout in seconds".

import { lexiconOf, readQuantities, UNITS, type Unit, unitNamesOf } from "@clsts/scorers/internal";
import type { Token } from "@clsts/text";
import type { Fault } from "../entry.js";
import { QUOTE } from "./pair.js";

const UNSPACED = String.raw`\u0e00-\u0e7f\u3040-\u9fff\uac00-\ud7af`;
const RUN = new RegExp(
  String.raw`[${UNSPACED}]+|(?:[^\P{L}${UNSPACED}][\p{M}\u00ad\u200c]*)+`,
  "gu",
);
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`);
/** A figure, a blanked placeholder, an opening bracket or a slash. */
const AMOUNT_BEFORE = /(?:[\p{Nd}（/][\s-]?|\s[\s(]|^\s)$/u;
/** Without an amount, a shorter word is seldom a unit, unless it is one of data. */
const SHORTEST_NAME = 3;
const LOOSE_PREFIX = /(\b(?:mill?i|micro|kilo|mega|giga))[- ]/gi;
/** Ideographs that are a unit wherever they stand: "in seconds", "in minutes". */
const UNIT_ALONE = /^(?:ミリ秒|秒|分[钟鐘]|小[时時]|(?:分|時間|日)(?:単位|数|あたり|ごと|おき))/;
/** In a longer text, a unit without an amount is often a figure of speech: "these days". */
const LONGEST = { label: 100, setting: 300 };
const OF_SETTINGS = /second|minute|hour|byte/;
/** These start as a unit does: Russian "part" and "often" as "hour". */
const NO_UNIT = /^(?:част|week(?:day|end))/i;
/** French and Romanian count in octets. Elsewhere "Go" and "mio" are words. */
const OCTETS = { symbol: /^[kmg]i?o$/i, languages: ["fr", "ro"] };
/** English has the same word for the one after the first. */
const ORDINAL = /(?<!\b(?:per|an?|one|every|each) )\bse\u00ad?c\u00ad?o\u00ad?n\u00ad?d$/i;
/** Many languages say "time" and "time zone" with their word for an hour. */
const TIME_OF_DAY = /\btime|\bzone|clock/i;
const INITIAL = /^\p{Ll}$/u;
const DECADE = /\d0['’]?s$/;

/** The end of "it's" or "I'm". */
const CLITIC = /^'[a-z]$/;
/** What such a word names depends on its neighbours. */
const PART_OF_NAME = new RegExp(`[${UNSPACED}]|(?<![a-z])(?:mill?i|micro|kilo|mega|giga)$`);

/** See `unitOfWord`. */
export const UNCLEAR = 1;

interface Mention {
  readonly token: Token;
  readonly units: readonly Unit[];
  /** Whether it can hardly be anything else. The others only acquit. */
  readonly isFirm: boolean;
  /** Whether an amount stands before it. */
  readonly isCounted: boolean;
}

export function findChangedUnit(
  source: string,
  target: string,
  { from, to }: { readonly from: string; readonly to: string },
): Fault | undefined {
  if (!namesOf(from).mayBeIn(source) || !namesOf(to).mayBeIn(target)) return undefined;
  const ours = mentionsIn(source, from);
  if (!ours.some(({ isFirm }) => isFirm)) return undefined;
  const theirs = mentionsIn(target, to);
  const gained = unanswered(theirs, ours);
  for (const lost of unanswered(ours, theirs)) {
    // A setting's value, such as "days", is kept as it is.
    if (QUOTE.test(source[lost.token.start - 1] ?? "") && target.includes(lost.token.text))
      continue;
    const mayMeanTime = TIME_OF_DAY.test(source) && !lost.isCounted && !/s$/.test(lost.token.text);
    const rival = gained.find(
      ({ units, isCounted }) =>
        !(mayMeanTime && !isCounted && units[0].name === "hour") &&
        units.some((unit) => lost.units.some(({ dimension }) => dimension === unit.dimension)),
    );
    if (!rival) continue;
    // Each language has its own initials: Turkish "s" is an hour.
    const both = [lost, rival];
    const areTimes = both.every(({ units }) => units.some(({ dimension }) => dimension === "time"));
    if (areTimes && both.some(({ token }) => INITIAL.test(token.text))) continue;
    // With other amounts it is a conversion, or a problem of numbers.
    if (amountsIn(source, from) !== amountsIn(target, to)) continue;
    return {
      problem: "contradicted",
      reason: `The translation has "${rival.token.text}" where the source has "${lost.token.text}".`,
      differences: [{ kind: "unit", source: lost.token, target: rival.token }],
    };
  }
  return undefined;
}

/** 0 for a folded word that is never a firm mention, or else `UNCLEAR` or a number for its one unit. */
export function unitOfWord(form: string, language: string): number {
  // Before it was folded, a decade may have been "30S".
  if (PART_OF_NAME.test(form) || DECADE.test(form)) return UNCLEAR;
  if (CLITIC.test(form) || !namesOf(language).mayBeIn(form)) return 0;
  const units = mentionsIn(form, language).flatMap(({ units }) => units);
  return units.length === 1 ? UNCLEAR + 1 + UNITS.indexOf(units[0]) : Math.sign(units.length);
}

function namesOf(language: string) {
  return unitNamesOf(lexiconOf(language));
}

/** The firm mentions of a unit that the other text names less often. */
function unanswered(own: readonly Mention[], others: readonly Mention[]): Mention[] {
  const firm = own.filter(({ isFirm }) => isFirm);
  return firm.filter(({ units }) => {
    const isSame = (other: Mention) => other.units.some((unit) => units.includes(unit));
    return firm.filter(isSame).length > others.filter(isSame).length;
  });
}

function mentionsIn(text: string, language: string): Mention[] {
  const names = namesOf(language);
  const mentions: Mention[] = [];
  const joined = text.replace(LOOSE_PREFIX, "$1\u00ad");
  let end = 0;
  for (const run of joined.match(RUN) ?? []) {
    // To look for it again costs less than an object for each match.
    const start = joined.indexOf(run, end);
    end = start + run.length;
    if (!names.mayBeIn(run)) continue;
    if (STARTS_UNSPACED.test(run)) mentions.push(...mentionsWithin(text, start, end, language));
    else mentions.push(...mentionsAt(text, start, run, language));
  }
  return mentions;
}

/** The mention that a word is, if any. */
function mentionsAt(text: string, start: number, word: string, language: string): Mention[] {
  const end = start + word.length;
  const units = namesOf(language).find(word)?.meanings;
  if (!units || NO_UNIT.test(word) || (word === "s" && DECADE.test(text.slice(0, end)))) return [];
  if (OCTETS.symbol.test(word) && !OCTETS.languages.includes(language)) return [];
  const isName =
    (word.length >= SHORTEST_NAME || /^\p{Lu}.?\p{Lu}/u.test(word)) &&
    !ORDINAL.test(text.slice(Math.max(0, start - 6), end));
  const isCounted = followsAmount(text, start);
  const isFirm = isCounted || (isName && needsNoAmount(units, text));
  return [{ token: { text: text.slice(start, end), start, end }, units, isFirm, isCounted }];
}

/** The mentions in a stretch of a script that has no spaces. */
function mentionsWithin(text: string, first: number, limit: number, language: string): Mention[] {
  const mentions: Mention[] = [];
  for (let start = first; start < limit; start++) {
    const rest = text.slice(start, Math.min(start + 10, limit));
    const name = namesOf(language).find(rest);
    if (!name) continue;
    const { meanings: units, length } = name;
    const end = start + length;
    const isCounted = followsAmount(text, start);
    const isFirm =
      (start === first && isCounted) ||
      length === text.length ||
      (needsNoAmount(units, text) && UNIT_ALONE.test(rest));
    mentions.push({
      token: { text: text.slice(start, end), start, end },
      units,
      isFirm,
      isCounted,
    });
    start = end - 1;
  }
  return mentions;
}

function followsAmount(text: string, start: number): boolean {
  return AMOUNT_BEFORE.test(text.slice(Math.max(0, start - 3), start));
}

function needsNoAmount([{ name }]: readonly Unit[], text: string): boolean {
  // A prefix may stand apart from "byte".
  return (
    name !== "byte" && text.length <= (OF_SETTINGS.test(name) ? LONGEST.setting : LONGEST.label)
  );
}

/** "One" is left out, since it is also an article, or goes unsaid. */
function amountsIn(text: string, language: string): string {
  return readQuantities(text, language)
    .filter(({ standing, value }) => standing === "firm" && value !== 1)
    .map(({ value }) => value)
    .sort()
    .join();
}
