import { tokenize } from "@clsts/text";
import { tokenBounds } from "@clsts/text/internal";
import type { EncodedText } from "../encoder.js";
import { LazyText } from "../lazy-text.js";

/** What follows a word: nothing, the end of a clause, or the end of a question. */
export type Pause = "" | "," | "?";

const QUESTION_MARK = /[?？؟]/;
/** A hyphen parts clauses only between spaces. */
const CLAUSE_MARK = /[,.;:!…()–—、，。；：！（）،؛۔।\n]| - /;

/** The pause after each word, by punctuation. The last word always ends a clause. */
export function pausesOf(encoded: EncodedText): Pause[] {
  const { text = "" } = encoded;
  const bounds = boundsOf(encoded);
  const pauses: Pause[] = [];
  for (let at = 1; at < bounds.length; at += 2) {
    const end = bounds[at];
    const isLast = at + 1 === bounds.length;
    const next = isLast ? text.length : bounds[at + 1];
    if (!isLast && (next <= end || (next === end + 1 && text[end] === " "))) pauses.push("");
    else pauses.push(pauseOf(text.slice(end, next)) || (isLast ? "," : ""));
  }
  return pauses;
}

/** Of what stands between two words. */
export function pauseOf(gap: string): Pause {
  if (QUESTION_MARK.test(gap)) return "?";
  return CLAUSE_MARK.test(gap) ? "," : "";
}

/** The start and the end of each token in turn. The text is not made to keep its tokens for this. */
function boundsOf(encoded: EncodedText): number[] {
  const { text = "" } = encoded;
  const tokenizer = encoded instanceof LazyText ? encoded.tokenizer : undefined;
  if (tokenizer === tokenize) return tokenBounds(text);
  return (tokenizer?.(text) ?? encoded.tokens).flatMap(({ start, end }) => [start, end]);
}

/** The number of each word's clause, from 0. */
export function clausesOf(pauses: readonly Pause[]): number[] {
  let clause = 0;
  return pauses.map((pause) => (pause ? clause++ : clause));
}
