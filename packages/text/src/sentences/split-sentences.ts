import { primaryLanguage } from "../primary-language.js";
import type { Token } from "../tokenize.js";
import { endsSentence } from "./full-stop.js";
import { blocksOf } from "./layout.js";

export interface SentenceOptions {
  /** A tag such as `de` or `pt-BR`. Without it, the abbreviations of all known languages count. */
  language?: string;
}

/** Closing marks, then the quotes and brackets that they close, then notes such as [3]. */
const ENDING =
  /([.!?…‽؟।։。！？]+)(?:["'’”“‘»«›‹)\]」』）]|[ \u00a0\u202f][»›](?![\p{L}\p{N}])|\[\d{1,3}\])*/gu;
const NEEDS_NO_SPACE = /[。！？]/;
const CARRIES_ON = /^\s*(?:[,;:.!?…]|[^\p{L}\p{N}]*\p{Ll}(?!\p{Lu}|\)))/u;
const LIST_MARKER = /^\(?(?:[\d.]{1,12}|[IVX]{1,6}|\p{L})$/u;

/** How far a decision looks to either side, which keeps the time linear. */
const CONTEXT = 32;

/**
 * The sentences of a text, in order, as `text.slice(start, end)`. Only white space lies between
 * them. A sentence may span wrapped lines, but not a blank line or two items of a list.
 * A blank text gives `[]`.
 */
export function splitSentences(text: string, { language = "" }: SentenceOptions = {}): Token[] {
  const primary = primaryLanguage(language);
  const sentences: Token[] = [];
  for (const { start, end } of blocksOf(text)) {
    const block = text.slice(start, end);
    let from = 0;
    for (const to of sentenceEnds(block, primary)) {
      const sentence = block.slice(from, to).trimStart();
      sentences.push({ text: sentence, start: start + to - sentence.length, end: start + to });
      from = to;
    }
  }
  return sentences;
}

function* sentenceEnds(block: string, language: string): Generator<number> {
  let start = 0;
  for (const { 0: ending, 1: marks, index } of block.matchAll(ENDING)) {
    const end = index + ending.length;
    if (end === block.length) break;
    if (!NEEDS_NO_SPACE.test(marks)) {
      const after = block.slice(end, end + CONTEXT);
      if (!/^\s/.test(after) || CARRIES_ON.test(after)) continue;
      const before = block.slice(Math.max(start, index - CONTEXT), index);
      if (marks === "." && before.length === index && LIST_MARKER.test(before)) continue;
      if (index - start < CONTEXT && !/[\p{L}\p{N}]/u.test(before)) continue;
      if (ending === "." && !endsSentence(before, after, language)) continue;
    }
    yield end;
    start = end;
  }
  yield block.length;
}
