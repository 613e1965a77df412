// What a search calls before it reads a part of a corpus, which may be read on demand. Every corpus
// has its passages' bands and keys, its lists' keys and bounds, and all of its words but their vectors
// and trigrams.
import { fetchCells, fetchRow, fetchTable } from "../layout/paging.js";
import { depthOf } from "../layout/words.js";
import type { Corpus } from "./corpus.js";

export function fetchWhole(corpus: Corpus): void {
  if (corpus.isPartial) fetchTable(corpus);
  corpus.isPartial = false;
}

/** The vectors of the words that packs list. A file has those first. */
export function fetchVocabulary({ isPartial, passages: { words } }: Corpus): void {
  if (!isPartial) return;
  fetchCells(words.vectors, 0, (words.listed.lastIndexOf(1) + 1) * depthOf(words.dimensions));
}

export function fetchList({ isPartial, postings }: Corpus, list: number): void {
  if (isPartial) fetchCells(postings.entries, postings.starts[list], postings.ends[list]);
}

/** A passage's surface, its words, and their vectors and trigrams. */
export function fetchPassage({ isPartial, passages }: Corpus, passage: number): void {
  if (!isPartial) return;
  const { starts, members, words } = passages;
  const depth = depthOf(words.dimensions);
  fetchRow(passages, passage);
  fetchCells(members, starts[passage], starts[passage + 1]);
  for (const word of members.subarray(starts[passage], starts[passage + 1])) {
    fetchCells(words.vectors, word * depth, (word + 1) * depth);
    fetchCells(words.trigrams, words.trigramStarts[word], words.trigramStarts[word + 1]);
  }
}

/** The first part that has a passage. */
export function firstPartOf(corpus: Corpus, passage: number): number {
  if (corpus.isPartial) fetchCells(corpus.firstParts, passage, passage + 1);
  return fetchedPart(corpus, corpus.firstParts[passage]);
}

/** The next part that has the same passage, or `NONE`. */
export function nextPartOf(corpus: Corpus, part: number): number {
  return fetchedPart(corpus, corpus.parts.next[part]);
}

function fetchedPart({ isPartial, parts }: Corpus, part: number): number {
  if (isPartial && part >= 0) fetchRow(parts, part);
  return part;
}
