import { type EncodedText, trigramsOf, type Word } from "@clsts/scorers";
import { shareOut } from "../shares.js";
import type { Take } from "./carve.js";

/** Texts as lists of their distinct words: text `t` has `members[starts[t]]` up to `starts[t + 1]`. */
export interface WordLists {
  readonly words: readonly Word[];
  readonly starts: Int32Array;
  readonly members: Int32Array;
  /** The words' trigrams, listed in the same way. */
  readonly trigramStarts: Int32Array;
  readonly trigrams: readonly number[];
  /** The most words in one text. */
  readonly longest: number;
}

/** One side of a search in an arena, where kernels and workers read it. */
export interface Side {
  readonly count: number;
  readonly starts: Int32Array;
  /** For each token: its word, the square root of its weight, and that as a share of its text's. */
  readonly members: Int32Array;
  readonly roots: Float32Array;
  readonly shares: Int16Array;
  /** For each distinct word: its vector, padded with zeros, its weight and its trigrams. */
  readonly vectors: Float32Array;
  readonly weights: Float64Array;
  readonly trigramStarts: Int32Array;
  readonly trigrams: Int32Array;
}

export function listWords(texts: readonly EncodedText[]): WordLists {
  const starts = new Int32Array(texts.length + 1);
  let longest = 0;
  for (let text = 0; text < texts.length; text++) {
    starts[text + 1] = starts[text] + texts[text].words.length;
    longest = Math.max(longest, texts[text].words.length);
  }
  const members = new Int32Array(starts[texts.length]);
  const rows = new Map<Word, number>();
  for (let text = 0; text < texts.length; text++) {
    numberWords(members, starts[text], texts[text].words, rows);
  }
  const words = [...rows.keys()];
  return { words, starts, members, longest, ...listTrigrams(words) };
}

function numberWords(
  out: Int32Array,
  first: number,
  words: readonly Word[],
  rows: Map<Word, number>,
): void {
  for (let position = 0; position < words.length; position++) {
    let row = rows.get(words[position]);
    if (row === undefined) {
      row = rows.size;
      rows.set(words[position], row);
    }
    out[first + position] = row;
  }
}

function listTrigrams(words: readonly Word[]): Pick<WordLists, "trigramStarts" | "trigrams"> {
  const trigramStarts = new Int32Array(words.length + 1);
  const trigrams: number[] = [];
  for (let row = 0; row < words.length; row++) {
    for (const trigram of trigramsOf(words[row])) trigrams.push(trigram);
    trigramStarts[row + 1] = trigrams.length;
  }
  return { trigramStarts, trigrams };
}

export function layOutSide(take: Take, lists: WordLists, depth: number): Side {
  const { words, starts, members, trigrams } = lists;
  return {
    count: starts.length - 1,
    starts: take(Int32Array, starts.length),
    members: take(Int32Array, members.length),
    roots: take(Float32Array, members.length),
    shares: take(Int16Array, members.length),
    vectors: take(Float32Array, words.length * depth),
    weights: take(Float64Array, words.length),
    trigramStarts: take(Int32Array, words.length + 1),
    trigrams: take(Int32Array, trigrams.length),
  };
}

export function fillSide(side: Side, lists: WordLists, depth: number): void {
  side.starts.set(lists.starts);
  side.members.set(lists.members);
  side.trigramStarts.set(lists.trigramStarts);
  side.trigrams.set(lists.trigrams);
  for (let row = 0; row < lists.words.length; row++) {
    const { vector, weight } = lists.words[row];
    if (vector) side.vectors.set(vector, row * depth);
    side.weights[row] = weight;
  }
  for (let text = 0; text < side.count; text++) weighText(side, text);
}

/** Pronouns and particles say little about a topic, but they tell a translation from its rivals. */
function weighText({ starts, members, weights, roots, shares }: Side, text: number): void {
  for (let at = starts[text]; at < starts[text + 1]; at++) {
    roots[at] = Math.sqrt(weights[members[at]]);
  }
  shareOut(shares, roots, starts[text], starts[text + 1]);
}

export function lengthOf({ starts }: Pick<Side, "starts">, text: number): number {
  return starts[text + 1] - starts[text];
}
