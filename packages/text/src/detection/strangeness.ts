// The likeliest language may only be a relative of one that has no profile. Each word adds log odds
// for that. The weights are a logistic regression on FLORES dev and MASSIVE dev, in which every line
// was seen with its own language's profile and without it.
import { isWeighedByCharacter } from "./scripts.js";

export const MAXIMUM_STRANGENESS = 5;

/** How a word fits a language that writes its script. */
export interface WordFit {
  length: number;
  /** Its frequency, or 0 if it is not listed. */
  listed: number;
  /** That, or else an estimate from its spelling. */
  probability: number;
}

/** The log odds for each language. One that does not write the script takes the word as a quotation. */
export function strangenessOf(
  fits: readonly (WordFit | undefined)[],
  english: WordFit | undefined,
  script: string,
): number[] {
  const writers = fits.filter((fit) => fit !== undefined);
  if (writers.length === 0) return fits.map(() => MAXIMUM_STRANGENESS);
  const [first, second] = writers.sort((a, b) => b.probability - a.probability);
  const isListedAnywhere = writers.some(({ listed }) => listed > 0);
  return fits.map((fit) => {
    if (!fit) return 0;
    if (isWeighedByCharacter(script)) return fit.listed ? -0.3 : 2.5;
    const rival = fit === first ? second : first;
    const lead = rival ? Math.log(fit.probability / rival.probability) : Infinity;
    if (fit.listed) return ofListedWord(fit, lead);
    return english?.listed ? 0.64 : ofUnlistedWord(fit, lead, isListedAnywhere);
  });
}

/** A long, common word that no other language has is the surest sign of the language itself. */
function ofListedWord({ length, listed }: WordFit, lead: number): number {
  const distinction = lead > 0 ? 0.09 * Math.min(lead, 6) : 0.29 * Math.max(lead, -6);
  return -0.39 - 0.1 * Math.log(listed) - 0.17 * Math.min(length, 10) - distinction;
}

/** A language's own unlisted words are mostly long, and spelt in its own way. */
function ofUnlistedWord({ length }: WordFit, lead: number, isListedElsewhere: boolean): number {
  const distinction = 0.2 * Math.max(-8, Math.min(lead, 3));
  return 3 - 1.14 * Math.log(Math.min(length, 14)) - distinction - (isListedElsewhere ? 1.08 : 0);
}
