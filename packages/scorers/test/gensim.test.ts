import { expect, it } from "vitest";
import { type EncodedText, type Word, wordMoversDistance } from "../src/index.js";
import gensim from "./fixtures/gensim.json" with { type: "json" };

/** Weights and norms vary, and gensim's distance must depend on neither. */
const vocabulary = new Map(
  Object.entries(gensim.vectors).map(([form, values], id): [string, Word] => {
    const norm = Math.hypot(...values);
    const vector = Float32Array.from(values, (value) => value / norm);
    return [form, { form, vector, norm, known: true, weight: 1 + id, id }];
  }),
);

/** An unknown word may have a guessed vector, which must not count either. */
function unknownWord(form: string): Word {
  const vector = form === "x0" ? null : (vocabulary.get("w0")?.vector ?? null);
  return { form, vector, norm: 1, known: false, weight: 1 };
}

function encode(text: string): EncodedText {
  const tokens = Array.from(text.matchAll(/\S+/g), ({ 0: form, index }) => ({
    text: form,
    start: index,
    end: index + form.length,
  }));
  return { tokens, words: tokens.map(({ text }) => vocabulary.get(text) ?? unknownWord(text)) };
}

it.each(Object.entries(gensim.cases))("agrees with gensim's wmdistance on %s", (_, cases) => {
  for (const { source, target, distance } of cases) {
    const ours = wordMoversDistance(encode(source), encode(target));
    const pair = `"${source}" and "${target}"`;
    // Where gensim gives infinity for want of known words, the fixture and clsts have null.
    if (distance === null) expect(ours, pair).toBeNull();
    else expect(Math.abs((ours ?? Number.NaN) - distance), pair).toBeLessThan(1e-6);
  }
});
