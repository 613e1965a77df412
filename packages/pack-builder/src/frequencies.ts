import { gunzipSync } from "node:zlib";
import { fold, type Token, tokenize } from "@clsts/text";
import { decode } from "@msgpack/msgpack";

/**
 * Numbers are left to be matched by spelling, since the vectors of 3 and 4 are nearly the same.
 * Inside a word, wordfreq writes each digit of a longer number as 0, which leaves no real word.
 */
const NUMBER = /^\d|\d[\d.,]/;

/**
 * The folded tokens of one of wordfreq's lists, most frequent first. The file is a header and then
 * lists of words, each a centibel rarer than the last. Its words are cut as clsts cuts text, so
 * "don't" counts toward both "do" and "n't". wordfreq drops the apostrophe of an elided word, so
 * in a language that `elides`, "l" counts toward "l'" too.
 */
export function rankWords(gzipped: Uint8Array, { elides = false } = {}): string[] {
  const [, ...bands] = decode(gunzipSync(gzipped)) as [unknown, ...string[][]];
  const frequencies = new Map<string, number>();
  for (const [centibels, words] of bands.entries()) {
    for (const word of words) {
      const tokens = [...tokenize(word), ...(elides ? elidedForms(word) : [])];
      for (const token of tokens.filter(({ text }) => !NUMBER.test(text))) {
        const form = fold(token.text);
        frequencies.set(form, (frequencies.get(form) ?? 0) + 10 ** (-centibels / 100));
      }
    }
  }
  return [...frequencies].sort((a, b) => b[1] - a[1]).map(([form]) => form);
}

function elidedForms(word: string): Token[] {
  return tokenize(`${word}'a`).filter(({ text }) => text === `${word}'`);
}
