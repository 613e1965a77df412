import { type Address, PANEL, roundUp } from "@clsts/kernels/internal";
import type { Take } from "../carve.js";
import type { Block } from "./blocks.js";

/** Corpus words that one step compares with all of a block's query words. */
export const STRIP = 64;

/** Where one side's current block is. */
export interface SideLayout {
  readonly vectors: Address;
  readonly starts: Address;
  readonly members: Address;
  readonly weights: Address;
}

/** One thread's working space. */
interface Scratch {
  /** Bytes for each query word, before and after they are transposed. */
  readonly byWord: Address;
  readonly byWordTransposed: Address;
  /** A strip of bytes for each query. */
  readonly byQuery: Address;
  /** `queries × 16` sums over the queries' words. */
  readonly forward: Address;
  /** `16 × queries` sums over the corpus texts' words. */
  readonly backward: Address;
}

/** The places of the table's parts in an arena, sized for the largest blocks. */
export interface Layout {
  /** The vectors' dimensions, padded for the kernels. */
  readonly depth: number;
  readonly queries: SideLayout;
  readonly corpus: SideLayout;
  /** For each corpus word, its similarity to each query word. */
  readonly similarities: Address;
  /** For each corpus word, its best similarity in each query. */
  readonly bestInQuery: Address;
  readonly scratch: readonly Scratch[];
}

/** A block's sizes, padded for the kernels. */
export interface Shape {
  readonly texts: number;
  readonly words: number;
  readonly members: number;
}

/** The shape that holds each of `blocks`. */
export function shapeOf(blocks: readonly Block[]): Shape {
  const most = (size: (block: Block) => number): number =>
    blocks.reduce((largest, block) => Math.max(largest, size(block)), 0);
  return {
    texts: most((block) => roundUp(block.texts.count, PANEL)),
    words: most((block) => roundUp(block.texts.words.count, STRIP)),
    members: most((block) => block.weights.length + block.texts.count),
  };
}

export function layOut(
  take: Take,
  sizes: { queries: Shape; corpus: Shape; dimensions: number; threads: number },
): Layout {
  const { queries, corpus } = sizes;
  const depth = roundUp(Math.max(sizes.dimensions, 1), 2);
  const place = (bytes: number): Address => take(Uint8Array, bytes).byteOffset;
  const side = ({ texts, words, members }: Shape): SideLayout => ({
    vectors: place(words * depth * 2),
    starts: place((texts + 1) * 4),
    members: place(members * 4),
    weights: place(members * 2),
  });
  return {
    depth,
    queries: side(queries),
    corpus: side(corpus),
    similarities: place(corpus.words * queries.words),
    bestInQuery: place(corpus.words * queries.texts),
    scratch: Array.from({ length: sizes.threads }, () => ({
      byWord: place(queries.words * STRIP),
      byWordTransposed: place(queries.words * PANEL),
      byQuery: place(queries.texts * STRIP),
      forward: place(queries.texts * PANEL * 4),
      backward: place(queries.texts * PANEL * 4),
    })),
  };
}
