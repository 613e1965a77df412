import type { Corpus } from "../corpus/corpus.js";
import type { Texts } from "../layout/texts.js";
import type { Workspace } from "./workspace.js";

/** Some queries, and the corpus that they are put to. */
export interface Run {
  readonly corpus: Corpus;
  readonly workspace: Workspace;
  /** Their words' vectors are only in the workspace. */
  readonly queries: Texts;
  /** For each query word, the postings list of its stem, or -1. */
  readonly stems: Int32Array;
}

/** One pick among the passages: how many, and the bonus for `ratio`, their log length over the query's. */
export interface Look {
  readonly count: number;
  /** 0 leaves a length out. */
  bonus(ratio: number): number;
}

/** One thread's cheap way to guess how close each passage is to a query. */
export interface Guesser {
  /** The first is enough for most queries. The last is among longer passages, for an answer. */
  readonly looks: readonly [first: Look, second: Look, longer: Look];
  /** Comes before the guesses for up to `BATCH` queries. */
  startBatch(first: number, count: number): void;
  /** A byte for each passage. */
  guess(query: number): Uint8ClampedArray;
  /** Improves those bytes for the later looks. */
  lookCloser?(): void;
}

/** A passage may be about a query, and not say the same, if its log length is greater by this. */
export const LONGER = Math.log(2.5);
