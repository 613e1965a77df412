// The named cutting rules. A pack's vectors were fitted to the words that its rule gives.
import { arabic, hebrew, persian, urdu } from "./clitics.js";
import { cover } from "./cover.js";
import { catalan, greek, suffixes, turkish } from "./elisions.js";
import type { Cut } from "./lexicon.js";

/** Vietnamese puts a space between the syllables of a word too. */
const syllables: Cut = { join: (first, second) => `${first} ${second}` };

export const CUTS = {
  arabic,
  catalan,
  cover,
  greek,
  hebrew,
  persian,
  suffixes,
  syllables,
  turkish,
  urdu,
};

export type CutName = keyof typeof CUTS;

/** Whether the rules may make one word of what white space parts. */
export function joinsWords(rules?: { readonly cut?: CutName }): boolean {
  return rules?.cut !== undefined && (CUTS[rules.cut] as Cut).join !== undefined;
}
