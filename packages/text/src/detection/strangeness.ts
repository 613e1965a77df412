// The likeliest language may only be a relative of one that has no profile. Each word adds log odds
// for that. The weights are a logistic regression on the development sets of FLORES and MASSIVE, in
// which every line was seen with its own language's profile and without it.
import { isWeighedByCharacter } from "./scripts.js";

export const MAXIMUM_STRANGENESS = 5;

const ENGLISH_WORD = 0.64;
/** Not fitted: a profile lists nearly every character that its language uses. */
const CHARACTER = { listed: -0.3, unlisted: 2.5 };

/** Where a script has one language. Hebrew and Bengali join so much to a word that many are unlisted. */
const LEAD_WITH_NO_RIVAL: Record<string, number> = { Hebr: 6, Beng: 2 };

/** How a word fits each language that writes its script. */
export interface WordFits {
  readonly lengths: Int32Array;
  /** 1 where the language lists the word. */
  readonly listed: Uint8Array;
  /** Minus the log of its frequency, or of an estimate from its spelling. */
  readonly costs: Float64Array;
}

/** The languages that write a script. */
export interface Writers {
  readonly script: string;
  /** Their places among all languages. `WordFits` are in this order. */
  readonly places: readonly number[];
  /** Where English is among them, or -1. */
  readonly english: number;
}

/** Adds the log odds for each language. One that does not write the script takes the word as a quotation. */
export function addStrangeness(
  sums: Float64Array,
  { lengths, listed, costs }: WordFits,
  { script, places, english }: Writers,
): void {
  if (places.length === 0) for (let at = 0; at < sums.length; at++) sums[at] += MAXIMUM_STRANGENESS;
  let least = Infinity;
  let second = Infinity;
  let isListedAnywhere = false;
  for (let at = 0; at < places.length; at++) {
    second = Math.min(second, Math.max(least, costs[at]));
    least = Math.min(least, costs[at]);
    isListedAnywhere ||= listed[at] === 1;
  }
  const isCharacter = isWeighedByCharacter(script);
  const isEnglish = english >= 0 && listed[english] === 1;
  for (let at = 0; at < places.length; at++) {
    const rival = costs[at] === least ? second : least;
    const lead = rival === Infinity ? (LEAD_WITH_NO_RIVAL[script] ?? 0) : rival - costs[at];
    const place = places[at];
    if (isCharacter) sums[place] += listed[at] ? CHARACTER.listed : CHARACTER.unlisted;
    else if (listed[at]) sums[place] += ofListedWord(lengths[at], costs[at], lead);
    else if (isEnglish) sums[place] += ENGLISH_WORD;
    else sums[place] += ofUnlistedWord(lengths[at], lead, isListedAnywhere);
  }
}

/** A long, common word that no other language has is the surest sign of the language itself. */
function ofListedWord(length: number, cost: number, lead: number): number {
  const distinction = lead > 0 ? 0.09 * Math.min(lead, 6) : 0.29 * Math.max(lead, -6);
  return -0.39 + 0.1 * cost - 0.17 * Math.min(length, 10) - distinction;
}

/** A language's own unlisted words are mostly long, and spelt in its own way. */
function ofUnlistedWord(length: number, lead: number, isListedElsewhere: boolean): number {
  const distinction = 0.2 * Math.max(-8, Math.min(lead, 3));
  const letters = Math.max(1, Math.min(length, 14));
  return 3 - 1.14 * Math.log(letters) - distinction - (isListedElsewhere ? 1.08 : 0);
}
