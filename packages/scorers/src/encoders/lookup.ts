// What the encoders that look words up in a vocabulary have in common.
import { tokenize } from "@clsts/text";
import type { EncodedText, Encoder, Word } from "../encoder.js";
import { LazyText } from "../lazy-text.js";
import { WordCache } from "./word-cache.js";

/** An unknown word is most often a name or a rare form, so it counts as a fairly rare word. */
export const UNKNOWN_RANK = 30_000;

/** The `encode` functions whose output needs no checking. */
export const soundEncodings = /* @__PURE__ */ new WeakSet<Encoder["encode"]>();

/** An encoder that answers at once. */
export interface SynchronousEncoder extends Encoder {
  encode(texts: readonly string[]): EncodedText[];
}

export function weightOfRank(rank: number): number {
  return Math.log(2 + rank) ** 2;
}

/** The parts of a number say nothing of its value, so no vector is guessed from them. */
export function isGuessable(form: string): boolean {
  return !/^\d/.test(form);
}

/** Encodes by describing each folded form once. */
export function encodeByForm(
  language: string,
  describe: (form: string) => Word,
): SynchronousEncoder["encode"] {
  const cache = new WordCache(describe);
  function encode(texts: readonly string[]): EncodedText[] {
    cache.trim();
    return texts.map(
      (text) => new LazyText(cache.wordsOf(text), () => tokenize(text), text, language),
    );
  }
  soundEncodings.add(encode);
  return encode;
}
