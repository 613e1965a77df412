import { endOfSpelling } from "../numbers.js";
import { type Token, tokenBounds } from "../tokenize.js";
import { cheapestCover, costOfRank, LEFT_OUT_COST } from "./cheapest-cover.js";
import { CUTS } from "./cuts.js";
import { foldWith } from "./fold-with.js";
import type { Cut, Lexicon, Piece } from "./lexicon.js";
import { memoize } from "./memoize.js";
import type { TextRules } from "./rules.js";

/** A token, and the key to look it up by: folded, and without clitics if it is listed only so. */
export interface FoldedToken extends Token {
  form: string;
}

const SPACES = /^[ \u00a0]+$/;

/**
 * A function that cuts a text into words by some rules and a vocabulary, in linear time. `rankOf`
 * gives a folded word's place by frequency, from 0, or -1, and must always give the same. Tokens are
 * in order. Two overlap only in Korean, where they may share a syllable. `mayBegin` may say that no
 * word starts with some letters, which changes no cut but is much quicker for scripts without spaces.
 *
 * @example
 * const cut = createCutter(pack.rules, pack.indexOf, pack.mayBegin);
 * cut("我們喜歡貓").map((token) => token.form); // ["我们", "喜欢", "猫"]
 */
export function createCutter(
  rules: TextRules | undefined,
  rankOf: (form: string) => number,
  mayBegin: (letters: string) => boolean = () => true,
): (text: string) => FoldedToken[] {
  const { runs, split, join }: Cut = rules?.cut ? CUTS[rules.cut] : {};
  const lexicon: Lexicon = { fold: memoize(foldWith(rules)), rankOf, mayBegin };
  const piecesOf = memoize((run): Piece[] => split?.(run, lexicon) ?? []);

  function addPlainWords(tokens: FoldedToken[], text: string, from: number, to: number): void {
    // A number holds together at the Arabic decimal and thousands separators too.
    const plain = text.slice(from, to).replace(/[٫٬]/g, ",");
    const bounds = tokenBounds(plain);
    for (let at = 0; at < bounds.length / 2; at++) {
      const start = from + bounds[2 * at];
      const end = from + bounds[2 * at + 1];
      const form = lexicon.fold(text.slice(start, from + endOfSpelling(plain, bounds, at)));
      tokens.push({ text: text.slice(start, end), start, end, form });
    }
  }

  return (text) => {
    const tokens: FoldedToken[] = [];
    let done = 0;
    for (const { 0: run, index } of runs ? text.matchAll(runs) : []) {
      if (index > done) addPlainWords(tokens, text, done, index);
      for (const { start, end, form } of piecesOf(run)) {
        tokens.push({ text: run.slice(start, end), start: index + start, end: index + end, form });
      }
      done = index + run.length;
    }
    if (done < text.length) addPlainWords(tokens, text, done, text.length);
    return join ? joinPairs(tokens, text, join, lexicon) : tokens;
  };
}

/** Joins neighbours that are listed as one word. Of two such pairs that overlap, the likelier wins. */
function joinPairs(
  tokens: readonly FoldedToken[],
  text: string,
  join: NonNullable<Cut["join"]>,
  { rankOf }: Lexicon,
): FoldedToken[] {
  return cheapestCover<FoldedToken>(tokens.length, (at, offer) => {
    const first = tokens[at];
    const second = tokens.at(at + 1);
    offer(at + 1, LEFT_OUT_COST, first);
    if (!second || !SPACES.test(text.slice(first.end, second.start))) return;
    const form = join(first.form, second.form);
    const rank = form === undefined ? -1 : rankOf(form);
    if (form === undefined || rank < 0) return;
    const { start } = first;
    const { end } = second;
    offer(at + 2, costOfRank(rank), { text: text.slice(start, end), start, end, form });
  });
}
