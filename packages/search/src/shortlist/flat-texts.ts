import type { Vectors } from "@clsts/kernels/internal";
import type { EncodedText, Word } from "@clsts/scorers";
import { trigramsOf } from "@clsts/scorers/internal";
import { commonDimensions } from "../dimensions.js";
import { DistinctWords } from "./distinct-words.js";

/** Encoded texts in a few flat arrays. Text `t` has `members[starts[t]]` up to `starts[t + 1]`. */
export interface FlatTexts {
  /** 0 if no word has a vector. */
  readonly dimensions: number;
  readonly starts: Int32Array;
  /** For each token, its place among the distinct words. */
  readonly members: Int32Array;
  /** For each distinct word: its vector, its weight, and its id or -1. */
  readonly vectors: Vectors;
  readonly weights: Float64Array;
  readonly ids: Int32Array;
  /** The words' trigrams, listed as the texts' words are. */
  readonly trigramStarts: Int32Array;
  readonly trigrams: Int32Array;
}

export function flattenTexts(texts: readonly EncodedText[]): FlatTexts {
  const starts = new Int32Array(texts.length + 1);
  for (let text = 0; text < texts.length; text++) {
    starts[text + 1] = starts[text] + texts[text].words.length;
  }
  const members = new Int32Array(starts[texts.length]);
  const distinct = new DistinctWords();
  for (let text = 0; text < texts.length; text++) {
    distinct.number(members, starts[text], texts[text].words);
  }
  return { starts, members, ...flattenWords(distinct.words) };
}

function flattenWords(words: readonly Word[]): Omit<FlatTexts, "starts" | "members"> {
  const dimensions = commonDimensions([{ words }]);
  const vectors = words.map((word) => word.vector);
  const weights = new Float64Array(words.length);
  const ids = new Int32Array(words.length);
  const trigramStarts = new Int32Array(words.length + 1);
  const trigrams: number[] = [];
  for (let row = 0; row < words.length; row++) {
    const word = words[row];
    weights[row] = word.weight;
    ids[row] = word.id ?? -1;
    const own = trigramsOf(word);
    for (let at = 0; at < own.length; at++) trigrams.push(own[at]);
    trigramStarts[row + 1] = trigrams.length;
  }
  return { dimensions, vectors, weights, ids, trigramStarts, trigrams: new Int32Array(trigrams) };
}

export function lengthOf({ starts }: { readonly starts: Int32Array }, text: number): number {
  return starts[text + 1] - starts[text];
}

export function longestOf(texts: { readonly starts: Int32Array }): number {
  let longest = 0;
  for (let text = 0; text < texts.starts.length - 1; text++) {
    longest = Math.max(longest, lengthOf(texts, text));
  }
  return longest;
}
