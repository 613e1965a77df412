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
  // The text is not made to keep its tokens for this.
  const tokens = (encoded instanceof LazyText && encoded.tokenizer?.(text)) || encoded.tokens;
  return tokens.map(({ end }, at) => {
    const next = tokens.at(at + 1);
    if (next && next.start - end <= 1 && (next.start <= end || text[end] === " ")) return "";
    const gap = text.slice(end, next?.start);
    if (QUESTION_MARK.test(gap)) return "?";
    return !next || CLAUSE_MARK.test(gap) ? "," : "";
  });
}

/** The number of each word's clause, from 0. */
export function clausesOf(pauses: readonly Pause[]): number[] {
  let clause = 0;
  return pauses.map((pause) => (pause ? clause++ : clause));
}
