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

/** The first part that has a passage and may be found. */
export function firstCopy(scope: Scope, passage: number): number {
  const first = firstPartOf(scope.corpus, passage);
  return isFindable(scope, first) ? first : nextCopy(scope, first);
}

/** The next part that has the same passage in another entry and may be found, or `NONE`. */
export function nextCopy(scope: Scope, part: number): number {
  const { corpus } = scope;
  const { entries } = corpus.parts;
  let copy = nextPartOf(corpus, part);
  while (copy !== NONE && (entries[copy] === entries[part] || !isFindable(scope, copy)))
    copy = nextPartOf(corpus, copy);
  return copy;
}

/** Tells when some passages and their copies stand in `top` entries. */
export class Reach {
  #count = 0;
  #round = 1;
  /** For each entry, the last round in which it was reached. */
  readonly #rounds = new Map<number, number>();

  constructor(
    private readonly scope: Scope,
    private readonly top: number,
  ) {}

  get isEnough(): boolean {
    return this.#count >= this.top;
  }

  clear(): void {
    this.#count = 0;
    this.#round++;
  }

  /** Takes a passage by its first copy. */
  add(first: number): void {
    const { entries } = this.scope.corpus.parts;
    for (let part = first; part !== NONE && !this.isEnough; part = nextCopy(this.scope, part)) {
      if (this.#rounds.get(entries[part]) !== this.#round) this.#count++;
      this.#rounds.set(entries[part], this.#round);
    }
  }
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
