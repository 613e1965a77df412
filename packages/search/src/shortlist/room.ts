import { SOLVER_ROOM, spellingRoom } from "@clsts/kernels/internal";
import type { Take } from "../carve.js";
import { BANDS } from "../corpus/bands.js";
import { BATCH, type Size } from "./size.js";

/** One thread's working memory. */
export type Room = ReturnType<typeof layOutRoom>;

/** Nothing here may be taken to start as zeros. */
export function layOutRoom(take: Take, size: Size) {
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
