// A transformer's pooled vectors, kept in the work folder because they take minutes to compute.
import { join } from "node:path";
import type { EncodedText, Encoder } from "@clsts/scorers";
import type { Workbench } from "../workbench.js";
import { type Source, timeEncoding } from "./source.js";
import { type Saved, Slot } from "./work-folder.js";

/** The most work that stopping a run can lose. */
const TEXTS_PER_SLOT = 500;

interface Facts {
  seconds: number;
  /** Each text's vector's length, which is 0 if it has none. */
  lengths: number[];
}

/** `open` is called at most once, and only if some vectors are not saved yet. */
export function pooledSource(
  identity: string,
  open: () => Promise<Encoder>,
  work: string,
  warn: Workbench["warn"],
): Source {
  let encoder: Promise<Encoder> | undefined;
  async function compute(texts: readonly string[]): Promise<Saved<Facts>> {
    encoder ??= open();
    const { texts: encoded, seconds } = await timeEncoding(await encoder, texts);
    const vectors = encoded.map(({ words }) => [...(words[0]?.vector ?? [])]);
    const lengths = vectors.map(({ length }) => length);
    return { facts: { seconds, lengths }, numbers: Float32Array.from(vectors.flat()) };
  }

  return {
    identity,
    async encode(texts) {
      const encoding = { texts: [] as EncodedText[], space: identity, seconds: 0 };
      for (let start = 0; start < texts.length; start += TEXTS_PER_SLOT) {
        const part = texts.slice(start, start + TEXTS_PER_SLOT);
        const slot = new Slot<Facts>(join(work, "vectors"), [identity, part], warn);
        const { facts, numbers } = (await slot.read()) ?? (await slot.fill(() => compute(part)));
        encoding.texts.push(...toTexts(part, facts.lengths, numbers));
        encoding.seconds += facts.seconds;
      }
      return encoding;
    },
  };
}

/** Each text is one word, which has no form so that spelling plays no part. */
function toTexts(
  texts: readonly string[],
  lengths: number[],
  numbers: Float32Array,
): EncodedText[] {
  let end = 0;
  return texts.map((text, index) => {
    if (lengths[index] === 0) return { tokens: [], words: [] };
    end += lengths[index];
    const vector = numbers.subarray(end - lengths[index], end);
    return {
      tokens: [{ text, start: 0, end: text.length }],
      words: [{ form: "", vector, norm: 1, known: true, weight: 1 }],
    };
  });
}
