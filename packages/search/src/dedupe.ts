import { inputError } from "@clsts/errors";
import type { Control } from "@clsts/kernels";
import type { Encoder, Reader } from "@clsts/scorers";
import { readerOf } from "@clsts/scorers/internal";
import type { Host } from "./host.js";
import { createCollection } from "./indexing/collection.js";
import { draftingWith } from "./indexing/draft.js";
import { remembering } from "./indexing/encoding.js";
import { readEntries } from "./indexing/read-entries.js";
import { CollectionSearch } from "./indexing/search-collection.js";
import { CERTAIN } from "./mining/confidence.js";
import { numbersIn } from "./mining/surface.js";

/** `onProgress` counts in distinct texts. */
export interface DedupeOptions extends Control {
  /** The least score of two duplicates. By default 0.88 within a language, and 0.6 across two. */
  threshold?: number;
}

/**
 * Texts that differ in one word still score well within a language, and translations lower. Chosen
 * on STS-B's development pairs, and on mixtures of the TED and MASSIVE tuning lines.
 */
const THRESHOLDS = { within: 0.88, across: 0.6 };

/** Each text's closest that are weighed. A larger group is joined through its members' own. */
const NEIGHBORS = 10;

interface Edge {
  readonly ends: readonly [number, number];
  readonly score: number;
  readonly isAcross: boolean;
}

/** The places of the texts that say the same, in rising order. A text with no duplicate is in no group. */
export async function dedupeOn(
  host: Host,
  texts: readonly string[],
  encoder: Encoder | Reader,
  { threshold, ...control }: DedupeOptions,
): Promise<number[][]> {
  if (threshold !== undefined && !Number.isFinite(threshold)) {
    throw inputError(
      "CLSTS_INVALID_OPTION",
      `threshold must be a finite number, not ${threshold}.`,
    );
  }
  const places = new Map<string, number[]>();
  for (const [at, text] of texts.entries()) {
    const trimmed = text.trim();
    if (trimmed !== "" && !places.get(trimmed)?.push(at)) places.set(trimmed, [at]);
  }
  const distinct = [...places.keys()];
  const reader = remembering(readerOf(encoder));
  const { signal } = control;
  const { collection } = await readEntries(distinct, draftingWith(reader), createCollection(), {
    signal,
  });
  const options = { ...control, from: reader, to: reader, top: NEIGHBORS + 1 };
  const { found } = await new CollectionSearch(collection, options).find(distinct, host);

  const { languages, partStarts } = collection.entries;
  const isLong = (entry: number): boolean => partStarts[entry + 1] - partStarts[entry] > 1;
  const edges = found.flatMap((list, own) =>
    list.flatMap(({ entry, meanScore, contradiction }): Edge | [] => {
      // A long text is no duplicate of one of its passages.
      const back = isLong(entry)
        ? found[entry].find((other) => other.entry === own)
        : { meanScore };
      const score = Math.min(meanScore, back?.meanScore ?? -Infinity);
      const isAcross = languages[own] !== languages[entry];
      const least = threshold ?? (isAcross ? THRESHOLDS.across : THRESHOLDS.within);
      if (entry === own || score < least || numbersDiffer(distinct[own], distinct[entry]))
        return [];
      // One word counts for little in a long text's score, so the score alone would let it through.
      if (isAcross ? contradiction >= CERTAIN : contradiction > 0) return [];
      return { ends: [own, entry], score, isAcross };
    }),
  );
  const lists = [...places.values()];
  return join(edges, languages.subarray(0, distinct.length))
    .map((group) => group.flatMap((entry) => lists[entry]).sort((a, b) => a - b))
    .filter((group) => group.length > 1)
    .sort((a, b) => a[0] - b[0]);
}

/** Each has a number that the other lacks. One text alone may have spelled its number out. */
function numbersDiffer(first: string, second: string): boolean {
  const [ours, theirs] = [numbersIn(first), numbersIn(second)];
  return [...ours].some((own) => !theirs.has(own)) && [...theirs].some((own) => !ours.has(own));
}

/**
 * Joins texts within each language first, and then groups across languages, closest first. Two groups
 * that share a language stay apart, or a loose translation would join texts that are plainly different.
 */
function join(edges: Edge[], languages: Int32Array): number[][] {
  const groups = Array.from(languages, (language, entry) => ({
    members: [entry],
    languages: [language],
  }));
  edges.sort((a, b) => Number(a.isAcross) - Number(b.isAcross) || b.score - a.score);
  for (const { ends, isAcross } of edges) {
    const [small, large] = ends
      .map((entry) => groups[entry])
      .sort((a, b) => a.members.length - b.members.length);
    const shares = small.languages.some((language) => large.languages.includes(language));
    if (small === large || (isAcross && shares)) continue;
    if (isAcross) large.languages.push(...small.languages);
    for (const entry of small.members) {
      large.members.push(entry);
      groups[entry] = large;
    }
  }
  return [...new Set(groups)].map(({ members }) => members);
}
