import { DAMAGES, type Damage, plantDamage } from "./damage.js";
import { findingsOf, isOfMeaning } from "./findings.js";
import type { Catalogue } from "./sets.js";

const SEED = 1;

export interface Tally {
  entries: number;
  /** Those with a finding of meaning. */
  flagged: number;
}

/** Plants faults in some languages of some catalogues, and checks each file by itself. */
export async function measurePlanted(
  catalogues: readonly Catalogue[],
  languages: readonly string[],
): Promise<Map<Damage | "none", Tally>> {
  const kinds = [...DAMAGES, "none"] as const;
  const tallies = new Map(kinds.map((kind) => [kind, { entries: 0, flagged: 0 }]));
  for (const { read } of catalogues) {
    for (const language of languages) {
      const seed = SEED + language.charCodeAt(0) + 100 * language.charCodeAt(1);
      const entries = plantDamage(await read(language), language, seed);
      const findings = await findingsOf(entries, language);
      const flagged = new Set(findings.filter(isOfMeaning).map(({ entry }) => entry));
      for (const [kind, tally] of tallies) {
        const ofKind = entries.filter(({ damage = "none" }) => damage === kind);
        tally.entries += ofKind.length;
        tally.flagged += ofKind.filter((entry) => flagged.has(entry)).length;
      }
    }
  }
  return tallies;
}
