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

/** How a word fits a language that writes its script. */
export interface WordFit {
  length: number;
  isListed: boolean;
  /** Minus the log of its frequency, or of an estimate from its spelling. */
  cost: number;
}

/** Adds the log odds for each language. One that does not write the script takes the word as a quotation. */
export function addStrangeness(
  sums: Float64Array,
  fits: readonly (WordFit | undefined)[],
  english: WordFit | undefined,
  script: string,
): void {
  let least = Infinity;
  let second = Infinity;
  let isListedAnywhere = false;
  for (const fit of fits) {
    if (!fit) continue;
    second = Math.min(second, Math.max(least, fit.cost));
    least = Math.min(least, fit.cost);
    isListedAnywhere ||= fit.isListed;
  }
  const isCharacter = isWeighedByCharacter(script);
  for (let at = 0; at < fits.length; at++) {
    const fit = fits[at];
    if (!fit) {
      if (least === Infinity) sums[at] += MAXIMUM_STRANGENESS;
      continue;
    }
    const rival = fit.cost === least ? second : least;
    const lead = rival === Infinity ? (LEAD_WITH_NO_RIVAL[script] ?? 0) : rival - fit.cost;
    if (isCharacter) sums[at] += fit.isListed ? CHARACTER.listed : CHARACTER.unlisted;
    else if (fit.isListed) sums[at] += ofListedWord(fit, lead);
    else sums[at] += english?.isListed ? ENGLISH_WORD : ofUnlistedWord(fit, lead, isListedAnywhere);
  }
}

/** A long, common word that no other language has is the surest sign of the language itself. */
function ofListedWord({ length, cost }: WordFit, lead: number): number {
  const distinction = lead > 0 ? 0.09 * Math.min(lead, 6) : 0.29 * Math.max(lead, -6);
  return -0.39 + 0.1 * cost - 0.17 * Math.min(length, 10) - distinction;
}

/** A language's own unlisted words are mostly long, and spelt in its own way. */
function ofUnlistedWord({ length }: WordFit, lead: number, isListedElsewhere: boolean): number {
  const distinction = 0.2 * Math.max(-8, Math.min(lead, 3));
  const letters = Math.max(1, Math.min(length, 14));
  return 3 - 1.14 * Math.log(letters) - distinction - (isListedElsewhere ? 1.08 : 0);
}
