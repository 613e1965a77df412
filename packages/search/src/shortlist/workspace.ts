import {
  type ArenaMemory,
  type ArenaOptions,
  PANEL,
  roundUp,
  SOLVER_ROOM,
} from "@clsts/kernels/internal";
import { carve, type Take } from "../carve.js";
import { inputError } from "../errors.js";
import { type GroupRoom, layOutGroup } from "./group.js";
import { BANDS } from "./length-bands.js";
import type { Postings } from "./postings.js";
import { BATCH, layOutScanRoom, type ScanRoom } from "./scanner.js";
import { layOutSide, type Side, type SideSize } from "./side.js";

/** The most that `selectHighest` can choose from. */
export const MAXIMUM_TEXTS = 2 ** 24;

/** A group holds this many tokens, or the longest text's. */
const GROUP_TOKENS = 1024;

/** Where one thread compares a query with a group of corpus texts. */
export interface PairRoom {
  readonly group: GroupRoom;
  /** The two sides' vectors, and their products. Each is float32 or a narrower integer in turn. */
  readonly queryVectors: Float32Array;
  readonly groupVectors: Float32Array;
  readonly products: Float32Array;
  readonly queryShares: Int16Array;
  readonly sums: Int32Array;
  /** The room for pairing words, and 0, 1, 2… to select all of a query's. */
  readonly solver: Int32Array;
  readonly positions: Int32Array;
}

/** Where one thread guesses. */
interface GuessRoom extends ScanRoom {
  readonly pooled: Float32Array;
  readonly votes: Uint8ClampedArray;
}

/** A corpus, a run of queries and each thread's working space, in one arena. */
export interface Workspace {
  readonly memory: ArenaMemory;
  /** The vectors' dimensions, padded for the kernels. */
  readonly depth: number;
  readonly queries: Side;
  readonly corpus: Side;
  readonly postings: Postings;
  /** The texts in the postings' order, and where each band of lengths starts if it is by length. */
  readonly order: Int32Array;
  readonly bandStarts: Int32Array;
  /** The words that query words are compared with. None where guesses are by pooled vector. */
  readonly vocabulary: Int32Array;
  /** What is scanned: the vocabulary's vectors, or else the texts' pooled ones. */
  readonly rows: Int16Array;
  /** The least and the greatest length that a pooled vector holds. */
  readonly usualBulks: Float32Array;
  /** 0, 1, 2…, for a kernel to gather a batch in order. */
  readonly inOrder: Int32Array;
  readonly rooms: readonly (PairRoom & GuessRoom)[];
}

export interface WorkspaceSize {
  readonly dimensions: number;
  readonly queries: SideSize & { readonly longest: number };
  readonly corpus: SideSize & { readonly longest: number };
  readonly vocabulary: number;
  readonly threads: number;
}

export function createWorkspace(size: WorkspaceSize, options: ArenaOptions): Workspace {
  const { queries, corpus, vocabulary } = size;
  if (corpus.texts > MAXIMUM_TEXTS) {
    const message = `The corpus has ${corpus.texts} texts, and the limit is ${MAXIMUM_TEXTS}. Split it.`;
    throw inputError("CLSTS_TOO_LARGE", message);
  }
  const depth = roundUp(Math.max(size.dimensions, 1), 32);
  const height = roundUp(vocabulary || corpus.texts, 32);
  const layOut = (take: Take): Omit<Workspace, "memory"> => ({
    depth,
    queries: layOutSide(take, queries, depth),
    corpus: layOutSide(take, corpus, depth),
    postings: {
      listOfWord: take(Int32Array, corpus.words),
      starts: take(Int32Array, corpus.words + 1),
      entries: take(Int32Array, corpus.tokens),
    },
    order: take(Int32Array, corpus.texts),
    bandStarts: take(Int32Array, BANDS + 1),
    vocabulary: take(Int32Array, vocabulary),
    rows: take(Int16Array, height * depth),
    usualBulks: take(Float32Array, 2),
    inOrder: take(Int32Array, BATCH),
    rooms: Array.from({ length: size.threads }, () => ({
      ...layOutPairRoom(take, queries.longest, corpus.longest, depth),
      ...layOutScanRoom(take, height, corpus.texts, depth),
      pooled: take(Float32Array, BATCH * depth),
      votes: take(Uint8ClampedArray, roundUp(corpus.texts, 32)),
    })),
  });
  const workspace = carve(layOut, options);
  for (let index = 0; index < BATCH; index++) workspace.inOrder[index] = index;
  return workspace;
}

function layOutPairRoom(take: Take, query: number, text: number, depth: number): PairRoom {
  const width = roundUp(query, PANEL);
  const tokens = roundUp(Math.max(GROUP_TOKENS, text), 2);
  return {
    group: layOutGroup(take, tokens),
    queryVectors: take(Float32Array, width * depth),
    groupVectors: take(Float32Array, tokens * depth),
    products: take(Float32Array, width * tokens),
    queryShares: take(Int16Array, width),
    sums: take(Int32Array, tokens),
    solver: take(Int32Array, SOLVER_ROOM),
    positions: take(Int32Array, width),
  };
}
