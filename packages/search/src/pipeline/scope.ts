import type { EncodedText } from "@clsts/scorers";
import { type Corpus, NONE } from "../corpus/corpus.js";
import { fetchWhole, firstPartOf, nextPartOf } from "../corpus/fetch.js";

/** What a search may find, and how to show it to a scorer. */
export interface Scope {
  readonly corpus: Corpus;
  /** The number of entries that may be found. */
  readonly size: number;
  /** For each entry, 1 if it passes the filter. Without a filter, all do. */
  readonly passes?: Uint8Array;
  /** The texts of these parts, for a scorer that ranks them by itself. */
  encode(parts: readonly number[]): Promise<readonly EncodedText[]>;
  /** The same with the words that they were laid out with, where those can be had. It needs no pack. */
  recall(parts: readonly number[]): Promise<readonly (EncodedText | undefined)[]>;
}

export function isFindable({ corpus, passes }: Scope, part: number): boolean {
  const entry = corpus.parts.entries[part];
  return entry !== NONE && (!passes || passes[entry] === 1);
}

export function findableParts(scope: Scope): number[] {
  fetchWhole(scope.corpus);
  return [...Array(scope.corpus.parts.count).keys()].filter((part) => isFindable(scope, part));
}

/** The first `most` parts that have a passage and may be found. */
export function copiesOf(scope: Scope, passage: number, most: number): number[] {
  const { corpus } = scope;
  const { parts } = corpus;
  const copies: number[] = [];
  for (
    let part = firstPartOf(corpus, passage);
    part !== NONE && copies.length < most;
    part = nextPartOf(corpus, part)
  ) {
    const isNew = parts.entries[part] !== parts.entries[copies[copies.length - 1]];
    if (isNew && isFindable(scope, part)) copies.push(part);
  }
  return copies;
}

/** The corpus's bands, with 0 for each passage that the filter leaves no copy of. */
export function bandsOf(scope: Scope): Uint8Array | undefined {
  if (!scope.passes) return undefined;
  const { bands, parts, passages } = scope.corpus;
  const own = new Uint8Array(passages.count);
  for (let part = 0; part < parts.count; part++) {
    if (isFindable(scope, part)) own[parts.passages[part]] = bands[parts.passages[part]];
  }
  return own;
}
