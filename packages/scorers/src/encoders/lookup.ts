// What the encoders that look words up in a vocabulary have in common.
import { inputError } from "@clsts/errors";
import { romanize } from "@clsts/text/internal";
import type { EncodedText, Encoder } from "../encoder.js";
import { trimReaders, type Vocabulary, WordReader } from "./word-reader.js";

/** The `encode` functions whose output needs no checking. */
export const soundEncodings = /* @__PURE__ */ new WeakSet<Encoder["encode"]>();

const readers = /* @__PURE__ */ new WeakMap<Encoder["encode"], WordReader>();

/** An encoder that answers at once. */
export interface SynchronousEncoder extends Encoder {
  encode(texts: readonly string[]): EncodedText[];
}

export function weightOfRank(rank: number): number {
  return Math.log(2 + rank) ** 2;
}

export function rankOfWeight(weight: number): number {
  return Math.max(0, Math.round(Math.exp(Math.sqrt(weight)) - 2));
}

/** The parts of a number say nothing of its value, so no vector is guessed from them. */
export function isGuessable(form: string): boolean {
  return !/^\d/.test(form);
}

/** Encodes by describing each folded form once. */
export function encodeByForm(given: Vocabulary): SynchronousEncoder["encode"] {
  const { rules, describe } = given;
  const vocabulary = rules ? { ...given, describe: withRomanization(describe) } : given;
  const reader = new WordReader(vocabulary);

  function encode(texts: readonly string[]): EncodedText[] {
    const at = texts.findIndex((text) => typeof text !== "string");
    if (at >= 0) throw inputError("CLSTS_INVALID_TEXT", `The text at index ${at} is no string.`);
    trimReaders();
    reader.expect(texts.reduce((sum, text) => sum + text.length, 0));
    return texts.map((text) => reader.read(text));
  }
  soundEncodings.add(encode);
  readers.set(encode, reader);
  return encode;
}

/** That of an encoder that encodes by form. */
export function wordReaderOf({ encode }: Encoder): WordReader | undefined {
  return readers.get(encode);
}

export function vocabularyOf(encoder: Encoder): Vocabulary | undefined {
  return wordReaderOf(encoder)?.vocabulary;
}

/** Only for packs with rules: the indexes of the others hold spellings in their own script. */
function withRomanization(describe: Vocabulary["describe"]): Vocabulary["describe"] {
  // Spreading would give the words many hidden classes, which slows all the code that reads them.
  return (form, vector) => Object.assign(describe(form, vector), { romanized: romanize(form) });
}
