import type { Control } from "@clsts/kernels";
import type { Step } from "@clsts/kernels/internal";
import { type Corpus, findVerbatim, updatePostings } from "../corpus/corpus.js";
import { stemOf } from "../corpus/postings.js";
import type { Engine } from "../engine.js";
import { allocate, share } from "../layout/columns.js";
import { findRow } from "../layout/keys.js";
import { surfaceAt, type Texts } from "../layout/texts.js";
import { agreeOnDimensions } from "../layout/words.js";
import { createProbes, findProbes } from "./probes.js";
import { type ShortlistInput, shortlistBatches } from "./shortlister.js";
import { BATCH } from "./size.js";
import { isEvicted, openWorkspace } from "./workspace.js";

/** Among this few passages, every one is associated. */
const FEW = 128;

export interface ShortlistRequest {
  /** The most passages on a query's list. */
  readonly length: number;
  /** A judged list with a clear winner may stop at this length. */
  readonly top?: number;
  /** Judged lists are in their final order. Others go by association, for a scorer to rank. */
  readonly isJudged: boolean;
  /** In place of the corpus's bands: 0 for a passage that may not be found. */
  readonly bands?: Uint8Array;
}

export interface ShortlistControl extends Control {
  /** May be given the next queries' lists, from the first on, while other threads make the rest. */
  onLists?(lists: Shortlists): Promise<void>;
}

/** Query `q` has `counts[q]` passages, best first, from place `q * length` of the other arrays. */
export interface Shortlists {
  readonly length: number;
  readonly counts: Int32Array;
  readonly passages: Int32Array;
  readonly merits: Float64Array;
  /** What `weighted` gives each pair or, if it is not judged, its association. */
  readonly scores: Float64Array;
  /** 1 for a passage that is about the query, and does not say the same. */
  readonly answers: Uint8Array;
}

export function createShortlists(queries: number, length: number, shared = false): Shortlists {
  return {
    length,
    counts: allocate(Int32Array, queries, shared),
    passages: allocate(Int32Array, queries * length, shared),
    merits: allocate(Float64Array, queries * length, shared),
    scores: allocate(Float64Array, queries * length, shared),
    answers: allocate(Uint8Array, queries * length, shared),
  };
}

/** Copies the lists of some queries into those of all, where the first of them is query `first`. */
export function setShortlists(all: Shortlists, some: Shortlists, first: number): void {
  all.counts.set(some.counts, first);
  for (const name of ["passages", "merits", "scores", "answers"] as const) {
    all[name].set(some[name], first * all.length);
  }
}

/** Views of the lists of the queries from `first` up to `end`. */
export function sliceShortlists(all: Shortlists, first: number, end: number): Shortlists {
  const { length } = all;
  const [from, to] = [first * length, end * length];
  return {
    length,
    counts: all.counts.subarray(first, end),
    passages: all.passages.subarray(from, to),
    merits: all.merits.subarray(from, to),
    scores: all.scores.subarray(from, to),
    answers: all.answers.subarray(from, to),
  };
}

/** Each query's best passages. Only one search at a time may work on a corpus. */
export async function shortlistOn(
  engine: Engine,
  corpus: Corpus,
  queries: Texts,
  request: ShortlistRequest & ShortlistControl,
): Promise<Shortlists> {
  const { length, top = length, isJudged, bands: allowed, onLists, ...control } = request;
  const { runner } = engine;
  const { passages } = corpus;
  const isShared = runner.threads > 1;
  const lists = createShortlists(queries.count, length, isShared);
  agreeOnDimensions(queries.words.dimensions, passages.words.dimensions);
  if (corpus.size === 0) return lists;

  updatePostings(corpus);
  const bands = allowed ?? corpus.bands;
  const open = () => openWorkspace(corpus, { bands, queries }, engine);
  const bare = { ...queries, words: { ...queries.words, vectors: new Float32Array(0) } };
  const run = { corpus, queries: bare, workspace: open(), stems: stemsOf(queries, corpus) };
  if (isShared) share({ corpus, bare });

  const { count: words } = queries.words;
  const probes = run.workspace.size.byPostings ? createProbes(words, isShared) : undefined;
  if (probes) {
    const input = { ...run, probes };
    const job = { task: "findProbes", input, step: findProbes(input, 0) };
    await runner.run({ ...job, count: Math.ceil(words / BATCH), signal: control.signal });
  }

  const findable = allowed ? allowed.reduce((sum, band) => sum + Math.sign(band), 0) : corpus.size;
  const twins = twinsOf(queries, corpus, bands);
  const input = {
    ...run,
    probes,
    twins,
    findable,
    isJudged,
    top,
    few: engine.guessesNothing ? Infinity : FEW,
    lists,
  };
  const job = { task: "shortlistBatches", input, step: stepInTurns(input, open) };
  const follow =
    onLists &&
    ((first: number, end: number) => onLists(sliceShortlists(lists, first * BATCH, end * BATCH)));
  const count = Math.ceil(queries.count / BATCH);
  if (findable > 0) await runner.run({ ...job, ...control, follow, count });
  return lists;
}

/** Between two steps on this thread, another search may have taken over a small corpus's arena. */
function stepInTurns(input: ShortlistInput, open: () => ShortlistInput["workspace"]): Step {
  let { workspace } = input;
  let step: Step | undefined;
  return (batch) => {
    if (isEvicted(workspace)) [workspace, step] = [open(), undefined];
    step ??= shortlistBatches({ ...input, workspace }, 0);
    step(batch);
  };
}

function stemsOf({ words }: Texts, { postings }: Corpus): Int32Array {
  const isUsed = (list: number): boolean => postings.sizes[list] > 0;
  return new Int32Array(words.count).map((_, word) =>
    findRow(postings, stemOf(words, word), isUsed),
  );
}

function twinsOf(queries: Texts, corpus: Corpus, bands: Uint8Array): Int32Array {
  const { languages } = corpus.passages;
  return new Int32Array(queries.count).map((_, query) => {
    const surface = surfaceAt(queries, query);
    if (surface.letters === 0) return -1;
    const isFindable = (passage: number): boolean => bands[passage] > 0;
    const twin = findVerbatim(
      corpus,
      surface,
      (passage) => isFindable(passage) && languages[passage] === surface.language,
    );
    return twin >= 0 ? twin : findVerbatim(corpus, surface, isFindable);
  });
}
