import type { FileEntry, Pairing, Remark } from "../reading/pairing.js";

/** What a translation and its source were before. */
export interface EarlierEntries {
  /** Whether the entry was there, with the same two texts. */
  has(entry: FileEntry): boolean;
  hasRemark(remark: Remark): boolean;
  /** The sources that this very translation was written for. */
  sourcesOf(entry: FileEntry): string[];
}

export async function readEarlierEntries(pairing: Pairing | undefined): Promise<EarlierEntries> {
  const sources = new Map<string, string[]>();
  const pairs = new Set<string>();
  for await (const { entries } of pairing?.parts ?? []) {
    for (const entry of entries) {
      const key = translationKey(entry);
      pairs.add(key + entry.source);
      if (!entry.target?.trim()) continue;
      sources.set(key, [...(sources.get(key) ?? []), entry.source]);
    }
  }
  const remarkKey = ({ problem, entry }: Remark) => problem + translationKey(entry);
  const remarks = new Set(pairing?.remarks?.map(remarkKey));
  return {
    has: (entry) => pairs.has(translationKey(entry) + entry.source),
    hasRemark: (remark) => remarks.has(remarkKey(remark)),
    sourcesOf: (entry) => sources.get(translationKey(entry)) ?? [],
  };
}

/**
 * The entries whose source changed while their translation stayed. Where the source is the key, as
 * in PO, the earlier one has to be gone, since two sources may well share a translation.
 */
export function findStale(entries: readonly FileEntry[], earlier: EarlierEntries): Remark[] {
  const current = new Set(entries.map(({ source }) => source));
  return entries.flatMap((entry) => {
    if (entry.fuzzy || earlier.has(entry)) return [];
    const before = earlier
      .sourcesOf(entry)
      .find((source) => entry.id !== undefined || !current.has(source));
    if (before === undefined || wording(before) === wording(entry.source)) return [];
    const reason = `The source changed, but the translation did not. The source was: ${before}`;
    return [{ entry, problem: "stale", reason }];
  });
}

function translationKey(entry: FileEntry): string {
  return JSON.stringify([entry.id, entry.context, entry.plural?.form, entry.target]);
}

/** A change of case or spacing asks for no new translation. */
function wording(text: string): string {
  return text.toLowerCase().replace(/\s+/g, " ").trim();
}
