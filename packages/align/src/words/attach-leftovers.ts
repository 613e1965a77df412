import type { Word } from "@clsts/scorers";
import { kindOf } from "./word-kind.js";

export interface Positions {
  source: number;
  target: number;
}

/**
 * The further links of one side's light words that have none. Such a word shares the first link of
 * the content word that follows it, so that both words of "los peces" translate "fish".
 */
export function attachLeftovers(
  links: readonly Positions[],
  side: keyof Positions,
  words: readonly Word[],
): Positions[] {
  const firstLinks = new Map(links.toReversed().map((link) => [link[side], link]));
  return words.flatMap((word, at) => {
    const next = firstLinks.get(at + 1);
    if (!next || firstLinks.has(at)) return [];
    const isAttached = kindOf(word) === "light" && kindOf(words[at + 1]) === "content";
    return isAttached ? [{ ...next, [side]: at }] : [];
  });
}
