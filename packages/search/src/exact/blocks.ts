import { PANEL, roundUp, TOTAL_WEIGHT } from "@clsts/kernels/internal";
import type { EncodedText, Relaxation } from "@clsts/scorers";
import { lengthOf } from "../layout/columns.js";
import { addText, createTexts, describerFor, type Texts } from "../layout/texts.js";

/** A run of texts, without the words that the scorer leaves out. */
export interface Block {
  /** The index of its first text. */
  readonly first: number;
  readonly texts: Texts;
  /** The scorer's weight for each of `texts.members`. */
  readonly weights: readonly number[];
}

/** A block is closed by the text that brings it to either size. */
interface BlockSize {
  readonly texts: number;
  readonly words: number;
}

export type BlockSizes = { readonly queries: BlockSize; readonly corpus: BlockSize };

/** A tile takes one byte for each corpus word and each query word or query: at most 230 MB. */
export const BLOCK_SIZES: BlockSizes = {
  queries: { texts: 8192, words: 14_336 },
  corpus: { texts: 16_384, words: 10_240 },
};

export function splitIntoBlocks(
  encoded: readonly EncodedText[],
  relaxation: Relaxation,
  size: BlockSize,
): Block[] {
  const blocks: Block[] = [];
  for (let next = 0; next < encoded.length; ) {
    const block = { first: next, texts: createTexts(), weights: [] as number[] };
    const { texts } = block;
    const describe = describerFor(texts.words);
    while (next < encoded.length && texts.count < size.texts && texts.words.count < size.words) {
      const text = encoded[next++];
      const weights = relaxation.weights(text);
      addText(
        texts,
        ...describe({ tokens: [], words: text.words.filter((_, at) => weights[at] > 0) }),
      );
      block.weights.push(...weights.filter((weight) => weight > 0));
    }
    blocks.push(block);
  }
  return blocks;
}

/** Writes a block's texts as the kernels' lists: each of even length, and a multiple of 16 of them. */
export function writeLists(
  out: { starts: Int32Array; members: Int32Array; shares: Int16Array },
  { texts, weights }: Block,
): void {
  let used = 0;
  for (let text = 0; text < texts.count; text++) {
    const [first, end] = [texts.starts[text], texts.starts[text + 1]];
    let total = 0;
    for (let at = first; at < end; at++) total += weights[at];
    out.starts[text] = used;
    for (let at = first; at < first + roundUp(lengthOf(texts, text), 2); at++) {
      out.members[used] = texts.members[Math.min(at, end - 1)];
      out.shares[used++] = at < end ? (TOTAL_WEIGHT * weights[at]) / total : 0;
    }
  }
  out.starts.fill(used, texts.count, roundUp(texts.count, PANEL) + 1);
}
