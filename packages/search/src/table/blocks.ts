import { PANEL, roundUp } from "@clsts/kernels/internal";
import type { Word } from "@clsts/scorers";
import { shareOut } from "../shares.js";

/** A text's words. They have their own weights, unless `weights` gives others. */
export interface Bag {
  readonly words: readonly Word[];
  readonly weights?: readonly number[];
}

/** A run of texts as the kernels' lists, which name rows of the block's distinct words. */
export interface Block {
  /** The index of its first text. */
  readonly first: number;
  readonly count: number;
  readonly words: readonly Word[];
  /** Has empty lists after the last text, up to a multiple of 16. */
  readonly starts: Int32Array;
  readonly members: Int32Array;
  readonly weights: Int16Array;
}

/** A block is closed by the text that brings it to either size. */
export interface BlockSize {
  readonly texts: number;
  readonly words: number;
}

export function splitIntoBlocks(texts: readonly Bag[], size: BlockSize): Block[] {
  const blocks: Block[] = [];
  for (let first = 0; first < texts.length; first += blocks[blocks.length - 1].count) {
    blocks.push(takeBlock(texts, first, size));
  }
  return blocks;
}

function takeBlock(texts: readonly Bag[], first: number, size: BlockSize): Block {
  const rows = new Map<Word, number>();
  const starts = [0];
  const members: number[] = [];
  const weights: number[] = [];
  const end = Math.min(first + size.texts, texts.length);
  for (let index = first; index < end && rows.size < size.words; index++) {
    const { words } = texts[index];
    for (const word of words) {
      let row = rows.get(word);
      if (row === undefined) {
        row = rows.size;
        rows.set(word, row);
      }
      members.push(row);
    }
    weights.push(...(texts[index].weights ?? words.map((word) => word.weight)));
    if (members.length % 2 === 1) {
      members.push(members[members.length - 1]);
      weights.push(0);
    }
    starts.push(members.length);
  }
  const count = starts.length - 1;
  const padded = new Int32Array(roundUp(count, PANEL) + 1).fill(members.length);
  padded.set(starts);
  const shares = new Int16Array(weights.length);
  for (let text = 0; text < count; text++)
    shareOut(shares, weights, starts[text], starts[text + 1]);
  return {
    first,
    count,
    words: [...rows.keys()],
    starts: padded,
    members: new Int32Array(members),
    weights: shares,
  };
}
