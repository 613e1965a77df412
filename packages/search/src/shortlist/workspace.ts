// The part of a corpus that kernels read, and each thread's working room, in one arena.
import {
  type AllKernels,
  type Arena,
  type ArenaMemory,
  createArena,
  openSearchKernels,
  PANEL,
  roundUp,
  SOLVER_ROOM,
} from "@clsts/kernels/internal";
import { carve, type Take } from "../carve.js";
import { BANDS } from "../corpus/bands.js";
import type { Corpus } from "../corpus/corpus.js";
import { fetchVocabulary, fetchWhole } from "../corpus/fetch.js";
import type { Engine } from "../engine.js";
import { moveOnDemand } from "../layout/paging.js";
import { pool } from "../layout/pooling.js";
import { depthOf } from "../layout/words.js";

/** The queries, or the query words, that one step compares with all the columns. */
export const BATCH = 64;

/** From about this many passages, postings find a query's candidates sooner than pooled vectors do. */
const PASSAGES_FOR_POSTINGS = 2 ** 17;

/** A group holds this many tokens, or the longest passage's. */
const GROUP_TOKENS = 1024;

/** Room is left for a query of this many words, and for the corpus to grow by this factor. */
const QUERY_WORDS = 256;
const SLACK = 1.25;

/** Small corpora take turns in one arena of this size, since arenas are slow to be collected. */
const COMMON_BYTES = 16 * 2 ** 20;

export type Room = ReturnType<typeof layOutRoom>;

interface Size {
  readonly byPostings: boolean;
  readonly simd?: boolean;
  readonly depth: number;
  readonly threads: number;
  readonly words: number;
  readonly passages: number;
  readonly columns: number;
  readonly queryWords: number;
  readonly groupTokens: number;
}

export interface Workspace {
  readonly memory: ArenaMemory;
  readonly size: Size;
  readonly vectors: Float32Array;
  /** What guesses scan: the passages' pooled vectors or, for postings, those of the listed words. */
  readonly panels: Int16Array;
  /** For postings, each column's word, and 1 if a passage still has it. */
  readonly vocabulary: Int32Array;
  readonly inUse: Uint8Array;
  /** Each passage's band, or 0 if this search may not find it. */
  readonly bands: Uint8Array;
  /** 0, 1, 2…, for a kernel to take rows in order. */
  readonly inOrder: Int32Array;
  readonly rooms: readonly Room[];
  /** How much of the corpus is in it. */
  readonly loaded: { words: number; columns: number };
}

const workspaces = new WeakMap<Corpus, Workspace>();
const kernelsOfMemory = new WeakMap<ArenaMemory, AllKernels>();
let common: Arena | undefined;
let tenant: Workspace | undefined;

export function kernelsOf({ memory }: Workspace): AllKernels {
  const kernels = kernelsOfMemory.get(memory) ?? openSearchKernels(memory);
  kernelsOfMemory.set(memory, kernels);
  return kernels;
}

/** Whether another corpus has taken its arena since it was opened. */
export function isEvicted(workspace: Workspace): boolean {
  return workspace.memory === common?.memory && workspace !== tenant;
}

/** The corpus's workspace, brought up to date. A search will find what has a band in `bands`. */
export function openWorkspace(
  corpus: Corpus,
  { bands, queryWords }: { bands: Uint8Array; queryWords: number },
  engine: Engine,
): Workspace {
  const needed = sizeFor(corpus, queryWords, engine);
  if (!needed.byPostings || needed.threads > 1) fetchWhole(corpus);
  let workspace = workspaces.get(corpus);
  if (!workspace || isEvicted(workspace) || !holds(workspace.size, needed)) {
    workspace = createWorkspace(withSlack(needed));
    workspaces.set(corpus, workspace);
  }
  load(workspace, corpus);
  const { count } = corpus.passages;
  workspace.bands.fill(0, count).set(bands.subarray(0, count));
  return workspace;
}

function sizeFor({ passages, size }: Corpus, queryWords: number, engine: Engine): Size {
  const { runner, simd, passagesForPostings = PASSAGES_FOR_POSTINGS } = engine;
  const { words, count, longest } = passages;
  let listed = 0;
  if (size >= passagesForPostings)
    for (let at = 0; at < words.count; at++) listed += words.listed[at];
  return {
    byPostings: listed > 0,
    simd,
    depth: depthOf(words.dimensions || 1),
    threads: runner.threads,
    words: words.count,
    passages: count,
    columns: listed || count,
    queryWords,
    groupTokens: longest,
  };
}

function holds(size: Size, needed: Size): boolean {
  const kinds = ["byPostings", "simd", "depth"] as const;
  const counts = ["threads", "words", "passages", "columns", "queryWords", "groupTokens"] as const;
  return (
    kinds.every((name) => size[name] === needed[name]) &&
    counts.every((name) => size[name] >= needed[name])
  );
}

function withSlack(size: Size): Size {
  const grown = (count: number): number => roundUp(SLACK * count + 1, BATCH);
  return {
    ...size,
    words: grown(size.words),
    passages: grown(size.passages),
    columns: grown(size.columns),
    queryWords: roundUp(Math.max(QUERY_WORDS, size.queryWords), PANEL),
    groupTokens: roundUp(Math.max(GROUP_TOKENS, size.groupTokens), 2),
  };
}

function createWorkspace(size: Size): Workspace {
  const { depth, threads, simd, byPostings } = size;
  const layOut = (take: Take): Omit<Workspace, "memory"> => ({
    size,
    vectors: take(Float32Array, size.words * depth),
    panels: take(Int16Array, size.columns * depth),
    vocabulary: take(Int32Array, byPostings ? size.columns : 0),
    inUse: take(Uint8Array, byPostings ? size.columns : 0),
    bands: take(Uint8Array, size.passages),
    inOrder: take(Int32Array, size.queryWords),
    rooms: Array.from({ length: threads }, () => layOutRoom(take, size)),
    loaded: { words: 0, columns: 0 },
  });
  const workspace = carve(layOut, (bytes) => {
    if (threads > 1 || byPostings || simd !== undefined || bytes > COMMON_BYTES) {
      return createArena(bytes, { shared: threads > 1, simd });
    }
    common ??= createArena(COMMON_BYTES);
    return common;
  });
  if (workspace.memory === common?.memory) tenant = workspace;
  for (let at = 0; at < size.queryWords; at++) workspace.inOrder[at] = at;
  return workspace;
}

/** Nothing here may be taken to start as zeros. */
function layOutRoom(take: Take, size: Size) {
  const { depth, queryWords, groupTokens, columns } = size;
  const widest = Math.max(size.passages, columns);
  return {
    /** A batch of vectors, as floats and for the integer kernel, and their products with the columns. */
    batch: take(Float32Array, BATCH * depth),
    batchRows: take(Int16Array, BATCH * depth),
    scanned: take(Uint8ClampedArray, BATCH * columns),
    votes: take(Uint8ClampedArray, size.byPostings ? size.passages : 0),
    bonuses: take(Uint8Array, BANDS),
    guesses: take(Uint8Array, widest),
    chosen: take(Int32Array, widest),
    /** One query. */
    queryVectors: take(Float32Array, queryWords * depth),
    queryPanels: take(Int16Array, queryWords * depth),
    queryShares: take(Int16Array, queryWords),
    /** A group of passages. Its vectors and products are float32s or narrower integers in turn. */
    group: {
      words: take(Int32Array, groupTokens),
      starts: take(Int32Array, groupTokens + 1),
      members: take(Int32Array, groupTokens),
      shares: take(Int16Array, groupTokens),
      places: take(Int32Array, size.words),
    },
    groupVectors: take(Float32Array, groupTokens * depth),
    products: take(Float32Array, queryWords * groupTokens),
    closest: take(Float32Array, 10 * queryWords + 2 * groupTokens + 8),
    sums: take(Int32Array, 2 * groupTokens),
    solver: take(Int32Array, SOLVER_ROOM),
  };
}

function load(workspace: Workspace, corpus: Corpus): void {
  const { vectors, loaded, size } = workspace;
  const { words } = corpus.passages;
  const [first, end] = [loaded.words * size.depth, words.count * size.depth];
  if (words.dimensions === 0) vectors.fill(0, first, end);
  else if (words.vectors !== vectors) {
    if (corpus.isPartial) moveOnDemand(words.vectors, vectors);
    else vectors.set(words.vectors.subarray(first, end), first);
    // The corpus lives in its own arena from now on, so that its vectors are not held twice.
    if (workspace !== tenant) words.vectors = vectors;
  }
  fetchVocabulary(corpus);
  if (size.byPostings) loadVocabulary(workspace, corpus);
  else loadPooled(workspace, corpus);
  loaded.words = words.count;
}

function loadPooled(workspace: Workspace, { passages }: Corpus): void {
  const { panels, inOrder, loaded, rooms } = workspace;
  const { depth } = workspace.size;
  const { batch } = rooms[0];
  if (loaded.columns === passages.count) return;
  // A panel is written whole.
  for (let first = loaded.columns & -PANEL; first < passages.count; first += BATCH) {
    const count = Math.min(BATCH, passages.count - first);
    for (let row = 0; row < count; row++) {
      pool(batch.subarray(row * depth, (row + 1) * depth), passages, first + row);
    }
    const out = panels.byteOffset + first * depth * 2;
    kernelsOf(workspace).gatherPanels(out, batch.byteOffset, depth, inOrder.byteOffset, count);
  }
  loaded.columns = passages.count;
}

function loadVocabulary(workspace: Workspace, { passages: { words }, uses }: Corpus): void {
  const { panels, vocabulary, inUse, vectors, loaded } = workspace;
  const { depth } = workspace.size;
  const first = loaded.columns & -PANEL;
  for (let word = loaded.words; word < words.count; word++) {
    if (words.listed[word]) vocabulary[loaded.columns++] = word;
  }
  kernelsOf(workspace).gatherPanels(
    panels.byteOffset + first * depth * 2,
    vectors.byteOffset,
    depth,
    vocabulary.byteOffset + first * 4,
    loaded.columns - first,
  );
  for (let at = 0; at < loaded.columns; at++) inUse[at] = uses[vocabulary[at]] > 0 ? 1 : 0;
}
