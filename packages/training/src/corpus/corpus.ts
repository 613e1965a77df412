import { inputError } from "@clsts/errors";
import { fold, tokenize } from "@clsts/text";
import type { Settings } from "../settings.js";
import { BLOCK_TOKENS, type Spool } from "./spool.js";
import { Tally } from "./tally.js";

/** The token between two texts. No window reaches across it. */
export const BOUNDARY = -1;
const LEFT_OUT = -2;

/** Sentences or paragraphs, one at a time or in batches. They are read once. */
export type Texts =
  AsyncIterable<string | readonly string[]> | Iterable<string | readonly string[]>;

/** A tokenised corpus. A token is a word's place in `words`, or `BOUNDARY`. */
export interface Corpus {
  /** Folded, the commonest first. */
  words: string[];
  counts: number[];
  /** The number of tokens that `blocks` gives. */
  length: number;
  /** The tokens, without the words left out. Each block overwrites the last. */
  blocks(): AsyncGenerator<Int32Array>;
}

interface Reading {
  spool: Spool;
  signal?: AbortSignal;
  onRead?: (words: number) => void;
}

export async function readCorpus(
  texts: Texts,
  { minimumCount, maximumWords }: Pick<Settings, "minimumCount" | "maximumWords">,
  reading: Reading,
): Promise<Corpus> {
  const { tally, boundaries } = await spoolTexts(texts, reading);
  const kept = [...tally.numbers]
    .filter(([, number]) => tally.counts[number] >= minimumCount)
    .sort(([, first], [, second]) => tally.counts[second] - tally.counts[first])
    .slice(0, maximumWords);
  if (kept.length < 2) {
    const message = `Training needs at least 2 different words that occur ${minimumCount} or more times, and the corpus has ${kept.length}. Give more text, or lower the minimum count.`;
    throw inputError("CLSTS_TOO_LITTLE_DATA", message);
  }
  const ranks = new Int32Array(tally.counts.length).fill(LEFT_OUT);
  for (const [rank, [, number]] of kept.entries()) ranks[number] = rank;
  const counts = kept.map(([, number]) => tally.counts[number]);
  const corpus = {
    words: kept.map(([word]) => word),
    counts,
    length: counts.reduce((sum, count) => sum + count, boundaries),
    // Unlike a closure, a bound function lets the tally be collected.
    blocks: rankedBlocks.bind(undefined, reading.spool, ranks),
  };
  await checkForNeighbors(corpus);
  return corpus;
}

async function spoolTexts(texts: Texts, { spool, signal, onRead }: Reading) {
  const tally = new Tally();
  const block = new Int32Array(BLOCK_TOKENS);
  let [filled, words, boundaries] = [0, 0, 0];
  for await (const batch of typeof texts === "string" ? [texts] : texts) {
    signal?.throwIfAborted();
    for (const text of typeof batch === "string" ? [batch] : batch) {
      const tokens = tokenize(text);
      if (tokens.length === 0) continue;
      for (let at = 0; at <= tokens.length; at++) {
        block[filled++] = at < tokens.length ? tally.add(fold(tokens[at].text)) : BOUNDARY;
        if (filled < BLOCK_TOKENS) continue;
        await spool.append(block);
        filled = 0;
      }
      words += tokens.length;
      boundaries++;
    }
    onRead?.(words);
  }
  if (filled > 0) await spool.append(block.subarray(0, filled));
  return { tally, boundaries };
}

async function* rankedBlocks(spool: Spool, ranks: Int32Array): AsyncGenerator<Int32Array> {
  const tokens = new Int32Array(BLOCK_TOKENS);
  for await (const block of spool.blocks()) yield tokens.subarray(0, rank(tokens, block, ranks));
}

/** Returns how many tokens it wrote. */
function rank(out: Int32Array, block: Int32Array, ranks: Int32Array): number {
  let length = 0;
  for (let at = 0; at < block.length; at++) {
    const token = block[at] === BOUNDARY ? BOUNDARY : ranks[block[at]];
    if (token !== LEFT_OUT) out[length++] = token;
  }
  return length;
}

/** Words that never share a text would keep their random starting vectors. */
async function checkForNeighbors(corpus: Corpus): Promise<void> {
  for await (const block of corpus.blocks()) {
    if (block.some((token, at) => token >= 0 && block[at + 1] >= 0)) return;
  }
  const message =
    "No line of the corpus holds two words that are common enough. Put a sentence or a paragraph on each line.";
  throw inputError("CLSTS_TOO_LITTLE_DATA", message);
}
