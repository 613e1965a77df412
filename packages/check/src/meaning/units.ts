// One unit of measure stands for another, while the amounts are the same. It needs no pack, and no
// figure either: an interface says "%d minutes" and "Timeout in seconds".

import { lexiconOf, readQuantities, type Unit, unitNamesOf } from "@clsts/scorers/internal";
import type { Token } from "@clsts/text";
import type { Fault } from "../entry.js";
import { QUOTE } from "./pair.js";

const UNSPACED = String.raw`\u0e00-\u0e7f\u3040-\u9fff\uac00-\ud7af`;
const RUN = new RegExp(
  String.raw`([${UNSPACED}]+)|(?:[^\P{L}${UNSPACED}][\p{M}\u00ad\u200c]*)+`,
  "gu",
);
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
  if (!unitNamesOf(lexiconOf(from)).mayBeIn(source)) return undefined;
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
    // Each language has its own initials: Turkish "s" is an hour.
    const both = rival ? [lost, rival] : [];
    const areTimes = both.every(({ units }) => units.some(({ dimension }) => dimension === "time"));
    if (areTimes && both.some(({ token }) => INITIAL.test(token.text))) continue;
    // With other amounts it is a conversion, or a problem of numbers.
    if (!rival || amountsIn(source, from) !== amountsIn(target, to)) continue;
    return {
      problem: "contradicted",
      reason: `The translation has "${rival.token.text}" where the source has "${lost.token.text}".`,
      differences: [{ kind: "unit", source: lost.token, target: rival.token }],
    };
  }
  return undefined;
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
  const names = unitNamesOf(lexiconOf(language));
  const mentions: Mention[] = [];
  const isCounted = (start: number) =>
    AMOUNT_BEFORE.test(text.slice(Math.max(0, start - 3), start));
  const needsNoAmount = ([{ name }]: readonly Unit[]) =>
    // A prefix may stand apart from "byte".
    name !== "byte" && text.length <= (OF_SETTINGS.test(name) ? LONGEST.setting : LONGEST.label);
  function add(start: number, length: number, units: readonly Unit[], isFirm: boolean): void {
    const end = start + length;
    const token = { text: text.slice(start, end), start, end };
    mentions.push({ token, units, isFirm, isCounted: isCounted(start) });
  }
  const joined = text.replace(LOOSE_PREFIX, "$1\u00ad");
  for (let match = RUN.exec(joined); match; match = RUN.exec(joined)) {
    const { 0: run, 1: unspaced, index } = match;
    if (!unspaced) {
      const units = names.mayBeIn(run) && names.find(run)?.meanings;
      if (!units || NO_UNIT.test(run) || (run === "s" && DECADE.test(text.slice(0, index + 1))))
        continue;
      if (OCTETS.symbol.test(run) && !OCTETS.languages.includes(language)) continue;
      const isName =
        (run.length >= SHORTEST_NAME || /^\p{Lu}.?\p{Lu}/u.test(run)) &&
        !ORDINAL.test(text.slice(Math.max(0, index - 6), index + run.length));
      add(index, run.length, units, isCounted(index) || (isName && needsNoAmount(units)));
      continue;
    }
    for (let at = 0; at < run.length; at++) {
      const rest = run.slice(at, at + 10);
      const name = names.find(rest);
      if (!name) continue;
      const isFirm =
        (at === 0 && isCounted(index)) ||
        name.length === text.length ||
        (needsNoAmount(name.meanings) && UNIT_ALONE.test(rest));
      add(index + at, name.length, name.meanings, isFirm);
      at += name.length - 1;
    }
  }
  return mentions;
}

/** "One" is left out, since it is also an article, or goes unsaid. */
function amountsIn(text: string, language: string): string {
  return readQuantities(text, language)
    .filter(({ standing, value }) => standing === "firm" && value !== 1)
    .map(({ value }) => value)
    .sort()
    .join();
}
