// What the encoders that look words up in a vocabulary have in common.
import { tokenize } from "@clsts/text";
import type { EncodedText, Encoder, Word } from "./encoder.js";
import { LazyText } from "./lazy-text.js";
import { WordCache } from "./word-cache.js";

/** An unknown word is most often a name or a rare form, so it counts as a fairly rare word. */
export const UNKNOWN_RANK = 30_000;
const SHORTEST_PREFIX = 4;
const LONGEST_PREFIX = 40;

/** The `encode` functions whose output needs no checking. */
export const soundEncodings = /* @__PURE__ */ new WeakSet<Encoder["encode"]>();

/** An encoder that answers at once. */
export interface SynchronousEncoder extends Encoder {
  encode(texts: readonly string[]): EncodedText[];
}

export function weightOfRank(rank: number): number {
  return Math.log(2 + rank) ** 2;
}

/** Encodes by describing each folded form once. */
export function encodeByForm(describe: (form: string) => Word): SynchronousEncoder["encode"] {
  const cache = new WordCache(describe);
  function encode(texts: readonly string[]): EncodedText[] {
    cache.trim();
    return texts.map((text) => new LazyText(cache.wordsOf(text), () => tokenize(text)));
  }
  soundEncodings.add(encode);
  return encode;
}

/** The row of a form's longest prefix of at least four letters that has one, or -1. */
export function longestKnownPrefix(
  vocabulary: { indexOf(form: string): number },
  form: string,
): number {
  // The start of a number says nothing of its value.
  if (/^\d/.test(form)) return -1;
  const longest = Math.min(form.length - 1, LONGEST_PREFIX);
  for (let length = longest; length >= SHORTEST_PREFIX; length--) {
    const row = vocabulary.indexOf(form.slice(0, length));
    if (row >= 0) return row;
  }
  return -1;
}
