import type { Entry, Finding } from "@clsts/check";
import { sampleQueries } from "@clsts/eval/internal";
import { findingsOf, isError, isOfMeaning } from "./findings.js";

export type Distance = "far" | "neighbours";

const SWAPPED_SHARE = 0.05;

export interface Rates {
  /** The share of the swapped entries that are flagged for meaning. */
  recall: number;
  /** The shares of the other entries that are flagged for meaning, and for anything. */
  meaningAlarms: number;
  anyAlarms: number;
}

/** The entries with 5% of the targets swapped in pairs, at random or each with the next. */
export function swapTargets(entries: readonly Entry[], distance: Distance, seed: number): Entry[] {
  const swaps = Math.round((SWAPPED_SHARE * entries.length) / 2);
  const places =
    distance === "far"
      ? sampleQueries(entries.length, 2 * swaps, seed)
      : [0, 1].flatMap((step) =>
          sampleQueries(entries.length >> 1, swaps, seed).map((half) => 2 * half + step),
        );
  const swapped = [...entries];
  for (const [at, place] of places.entries()) {
    const partner = places[(at + swaps) % places.length];
    swapped[place] = { ...entries[place], target: entries[partner].target };
  }
  return swapped;
}

/** Checks English sources and their `altered` targets, taking the `original` ones to be right. */
export async function measureCheck(
  original: readonly Entry[],
  altered: readonly Entry[],
  language: string,
): Promise<Rates> {
  const findings = (await findingsOf(altered, language)).filter(isError);
  const ofMeaning = findings.filter(isOfMeaning);
  const wrong = altered.filter(({ target }, index) => target !== original[index].target);
  const right = altered.filter(({ target }, index) => target === original[index].target);
  return {
    recall: shareFlagged(wrong, ofMeaning),
    meaningAlarms: shareFlagged(right, ofMeaning),
    anyAlarms: shareFlagged(right, findings),
  };
}

function shareFlagged(entries: readonly Entry[], findings: readonly Finding[]): number {
  const flagged = new Set(findings.map(({ entry }) => entry));
  return entries.filter((entry) => flagged.has(entry)).length / entries.length;
}
