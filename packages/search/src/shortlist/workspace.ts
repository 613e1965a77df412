// The parts of a corpus and its queries that kernels read, and each thread's working room, in one arena.
import {
  type Address,
  type AllKernels,
  type Arena,
  type ArenaMemory,
  createArena,
  openSearchKernels,
  PANEL,
  roundUp,
  SOLVER_ROOM,
  spellingRoom,
} from "@clsts/kernels/internal";
import { carve, type Take } from "../carve.js";
import { BANDS } from "../corpus/bands.js";
import type { Corpus } from "../corpus/corpus.js";
import { fetchVocabulary, fetchWhole } from "../corpus/fetch.js";
import type { Engine } from "../engine.js";
import { type Column, lengthOf } from "../layout/columns.js";
import { moveOnDemand } from "../layout/paging.js";
import type { Texts } from "../layout/texts.js";
import { depthOf, type Words } from "../layout/words.js";

/** The queries, or the query words, that one step compares with all the columns. */
export const BATCH = 64;

/** From about this many passages, postings find a query's candidates sooner than pooled vectors do. */
const PASSAGES_FOR_POSTINGS = 2 ** 17;

/** A group holds this many tokens, or the longest passage's. */
const GROUP_TOKENS = 1024;

/** Room is left for queries of this size, and for the corpus to grow by this factor. */
const QUERIES = { words: 256, trigrams: 2048, vocabulary: 1024 };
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
  readonly trigrams: number;
  /** The most words and trigrams in one query, and the distinct words of all. */
  readonly queryWords: number;
  readonly queryTrigrams: number;
  readonly queryVocabulary: number;
  readonly groupTokens: number;
}

export interface Workspace {
  readonly memory: ArenaMemory;
  readonly size: Size;
  /** A row for each of the corpus's words and, from row `size.words`, for each of the queries'. */
  readonly vectors: Float32Array;
  readonly roots: Float32Array;
  /** The corpus's vectors as int16s, each made when a thread first needs it. */
  readonly quantized: Int16Array;
  /** The spellings of the corpus's words. */
  readonly trigramStarts: Int32Array;
  readonly trigrams: Int32Array;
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
  { bands, queries }: { bands: Uint8Array; queries: Texts },
  engine: Engine,
): Workspace {
  const needed = sizeFor(corpus, queries, engine);
  if (!needed.byPostings || needed.threads > 1) fetchWhole(corpus);
  let workspace = workspaces.get(corpus);
  if (!workspace || isEvicted(workspace) || !holds(workspace.size, needed)) {
    workspace = createWorkspace(withSlack(needed));
    workspaces.set(corpus, workspace);
  }
  load(workspace, corpus);
  loadQueries(workspace, queries.words, corpus.passages.words.dimensions);
  const { count } = corpus.passages;
  workspace.bands.fill(0, count).set(bands.subarray(0, count));
  return workspace;
}

/** Writes a text's words from place `start` of `out`, as rows that count from `base`. Returns how many they are. */
export function copyWords(
  out: Int32Array,
  start: number,
  texts: Texts,
  text: number,
  base: number,
): number {
  const { members } = texts;
  const first = texts.starts[text];
  const count = texts.starts[text + 1] - first;
  for (let at = 0; at < count; at++) out[start + at] = base + members[first + at];
  return count;
}

/** Writes a text as one vector of this length: the sum of its words' vectors by their roots. */
export function poolText(
  out: Address,
  workspace: Workspace,
  { pooled }: Room,
  texts: Texts,
  text: number,
  side: "query" | "passage",
  length = 1,
): void {
  const { vectors, roots, size } = workspace;
  const count = copyWords(pooled, 0, texts, text, side === "query" ? size.words : 0);
  kernelsOf(workspace).poolRows(
    out,
    vectors.byteOffset,
    size.depth,
    roots.byteOffset,
    pooled.byteOffset,
    count,
    length,
  );
}

function sizeFor({ passages, size }: Corpus, queries: Texts, engine: Engine): Size {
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
    trigrams: words.trigramStarts[words.count],
    queryWords: queries.longest,
    queryTrigrams: mostTrigrams(queries),
    queryVocabulary: queries.words.count,
    groupTokens: longest,
  };
}

function mostTrigrams({ count, starts, members, words }: Texts): number {
  const spellings = { starts: words.trigramStarts };
  let most = 0;
  for (let text = 0; text < count; text++) {
    let own = 0;
    for (let at = starts[text]; at < starts[text + 1]; at++)
      own += lengthOf(spellings, members[at]);
    most = Math.max(most, own);
  }
  return most;
}

function holds(size: Size, needed: Size): boolean {
  return (Object.keys(needed) as (keyof Size)[]).every((name) =>
    name === "byPostings" || name === "simd" || name === "depth"
      ? size[name] === needed[name]
      : size[name] >= needed[name],
  );
}

function withSlack(size: Size): Size {
  const grown = (count: number): number => roundUp(SLACK * count + 1, BATCH);
  return {
    ...size,
    words: grown(size.words),
    passages: grown(size.passages),
    columns: grown(size.columns),
    trigrams: grown(size.trigrams),
    queryWords: roundUp(Math.max(QUERIES.words, size.queryWords), PANEL),
    queryTrigrams: Math.max(QUERIES.trigrams, grown(size.queryTrigrams)),
    queryVocabulary: Math.max(QUERIES.vocabulary, grown(size.queryVocabulary)),
    groupTokens: roundUp(Math.max(GROUP_TOKENS, size.groupTokens), 4),
  };
}

function createWorkspace(size: Size): Workspace {
  const { depth, threads, simd, byPostings } = size;
  const layOut = (take: Take): Omit<Workspace, "memory"> => ({
    size,
    vectors: take(Float32Array, (size.words + size.queryVocabulary) * depth),
    roots: take(Float32Array, size.words + size.queryVocabulary),
    quantized: take(Int16Array, size.words * depth),
    trigramStarts: take(Int32Array, size.words + 1),
    trigrams: take(Int32Array, size.trigrams),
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
    /** The words of a text that is being pooled, and two pooled texts. */
    pooled: take(Int32Array, Math.max(queryWords, groupTokens)),
    queryTopic: take(Float32Array, depth),
    passageTopic: take(Float32Array, depth),
    /** One query. */
    queryWords: take(Int32Array, queryWords),
    queryBounds: take(Int32Array, 2),
    queryPanels: take(Int16Array, queryWords * depth),
    queryShares: take(Int16Array, queryWords),
    querySpellings: take(Int32Array, queryWords + 1 + size.queryTrigrams),
    speller: take(Int32Array, spellingRoom(queryWords, size.queryTrigrams)),
    /** A group of passages: its distinct words and, for each token, its word, that one's place and its share. */
    group: {
      words: take(Int32Array, groupTokens),
      starts: take(Int32Array, groupTokens + 1),
      tokens: take(Int32Array, groupTokens),
      members: take(Int32Array, groupTokens),
      shares: take(Int16Array, groupTokens),
      places: take(Int32Array, size.words),
    },
    /** 1 for each word that this thread has quantised. */
    isQuantized: take(Uint8Array, size.words),
    /** Of the query's words with the group's, as bytes or as float32s in turn. */
    products: take(Float32Array, queryWords * groupTokens),
    closest: take(Float32Array, 10 * queryWords + 2 * groupTokens + 8),
    sums: take(Int32Array, 2 * groupTokens),
    solver: take(Int32Array, SOLVER_ROOM),
  };
}

function load(workspace: Workspace, corpus: Corpus): void {
  const { loaded, size } = workspace;
  const { words } = corpus.passages;
  const { count, roots, trigramStarts } = words;

  /** The corpus lives in its own arena from now on, so that its large columns are not held twice. */
  function move<Cells extends Column>(from: Cells, to: Cells, first: number, end: number): Cells {
    if (from.buffer === to.buffer) return from;
    if (corpus.isPartial) moveOnDemand(from, to);
    else to.set(from.subarray(first, end), first);
    return workspace === tenant ? from : to;
  }

  const vectors = workspace.vectors.subarray(0, size.words * size.depth);
  const [first, end] = [loaded.words * size.depth, count * size.depth];
  if (words.dimensions === 0) vectors.fill(0, first, end);
  else words.vectors = move(words.vectors, vectors, first, end);
  words.trigrams = move(
    words.trigrams,
    workspace.trigrams,
    trigramStarts[loaded.words],
    trigramStarts[count],
  );
  workspace.trigramStarts.set(trigramStarts.subarray(loaded.words, count + 1), loaded.words);
  workspace.roots.set(roots.subarray(loaded.words, count), loaded.words);
  for (const { isQuantized } of workspace.rooms) isQuantized.fill(0, loaded.words, count);
  fetchVocabulary(corpus);
  if (size.byPostings) loadVocabulary(workspace, corpus);
  else loadPooled(workspace, corpus);
  loaded.words = words.count;
}

/** Where the corpus has no vectors, the queries' count for nothing. */
function loadQueries({ vectors, roots, size }: Workspace, words: Words, dimensions: number): void {
  const [first, length] = [size.words * size.depth, words.count * size.depth];
  if (words.dimensions === 0 || dimensions === 0) vectors.fill(0, first, first + length);
  else vectors.set(words.vectors.subarray(0, length), first);
  roots.set(words.roots.subarray(0, words.count), size.words);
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
      poolText(
        batch.byteOffset + row * depth * 4,
        workspace,
        rooms[0],
        passages,
        first + row,
        "passage",
      );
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
