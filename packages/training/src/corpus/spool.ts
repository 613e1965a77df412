/** The most tokens in a block. Threads wait for each other at the end of every block. */
export const BLOCK_TOKENS = 1 << 20;

/** Keeps a corpus's blocks of word numbers between epochs, so that its text is read only once. */
export interface Spool {
  /** Stores a block, which the caller then reuses. */
  append(block: Int32Array): Promise<void> | void;
  /** The blocks in order. Each need only last until the next is asked for. */
  blocks(): AsyncIterable<Int32Array> | Iterable<Int32Array>;
}

/** Takes four bytes a token. */
export function memorySpool(): Spool {
  const blocks: Int32Array[] = [];
  return {
    append: (block) => void blocks.push(block.slice()),
    blocks: () => blocks,
  };
}
