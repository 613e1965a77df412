// The parts of a corpus and its queries that kernels read, and each thread's working room, in one arena.
import { type Arena, type ArenaMemory, createArena } from "@clsts/kernels/internal";
import { carve, type Take } from "../carve.js";
import type { Corpus } from "../corpus/corpus.js";
import { fetchWhole } from "../corpus/fetch.js";
import type { Engine } from "../engine.js";
import type { Texts } from "../layout/texts.js";
import { loadCorpus, loadQueries } from "./loading.js";
import { layOutRoom, type Room } from "./room.js";
import { holds, type Size, sizeFor, withSlack } from "./size.js";

/** Small corpora take turns in one arena of this size, since arenas are slow to be collected. */
const COMMON_BYTES = 16 * 2 ** 20;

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
let common: Arena | undefined;
let tenant: Workspace | undefined;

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
  loadCorpus(workspace, corpus, workspace !== tenant);
  loadQueries(workspace, queries.words, corpus.passages.words.dimensions);
  const { count } = corpus.passages;
  workspace.bands.fill(0, count).set(bands.subarray(0, count));
  return workspace;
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
