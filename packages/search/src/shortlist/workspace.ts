import { type ArenaMemory, PANEL, roundUp } from "@clsts/kernels";
import type { EncodedText } from "@clsts/scorers";
import { commonDimensions } from "../dimensions.js";
import type { Engine } from "../engine.js";
import { carve, type Take } from "./carve.js";
import { type GroupRoom, layOutGroup } from "./group.js";
import { fillSide, layOutSide, listWords, type Side } from "./side.js";

/** Texts that one step pools. As queries, their panels stay in the first-level cache. */
export const BATCH = 64;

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
}

/** Where one thread guesses for a batch of queries. */
export interface GuessRoom {
  readonly pooled: Float32Array;
  readonly panels: Int16Array;
  readonly byText: Uint8Array;
  readonly byQuery: Uint8ClampedArray;
  readonly chosen: Int32Array;
}

/** Both sides of a search and each thread's working space, in one arena. */
export interface Workspace {
  readonly memory: ArenaMemory;
  /** The vectors' dimensions, padded for the kernels. */
  readonly depth: number;
  readonly queries: Side;
  readonly corpus: Side;
  /** The corpus texts' pooled vectors, up to a whole batch. */
  readonly pooled: Int16Array;
  /** 0, 1, 2…, for a kernel to gather a batch in order. */
  readonly inOrder: Int32Array;
  readonly rooms: readonly (PairRoom & GuessRoom)[];
}

export function createWorkspace(
  texts: { queries: readonly EncodedText[]; corpus: readonly EncodedText[] },
  { runner, simd }: Engine,
): Workspace {
  const [queries, corpus] = [listWords(texts.queries), listWords(texts.corpus)];
  const depth = roundUp(Math.max(commonDimensions([queries, corpus]), 1), 32);
  const padded = roundUp(texts.corpus.length, BATCH);
  const layOut = (take: Take): Omit<Workspace, "memory"> => ({
    depth,
    queries: layOutSide(take, queries, depth),
    corpus: layOutSide(take, corpus, depth),
    pooled: take(Int16Array, padded * depth),
    inOrder: take(Int32Array, BATCH),
    rooms: Array.from({ length: runner.threads }, () => ({
      ...layOutPairRoom(take, queries.longest, corpus.longest, depth),
      pooled: take(Float32Array, BATCH * depth),
      panels: take(Int16Array, BATCH * depth),
      byText: take(Uint8Array, padded * BATCH),
      byQuery: take(Uint8ClampedArray, padded * BATCH),
      chosen: take(Int32Array, padded),
    })),
  });
  const workspace = carve(layOut, { shared: runner.threads > 1, simd });
  fillSide(workspace.queries, queries, depth);
  fillSide(workspace.corpus, corpus, depth);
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
  };
}
