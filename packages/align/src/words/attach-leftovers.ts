import type { EncodedText } from "@clsts/scorers";
import { kindOf } from "./word-kind.js";

export interface Positions {
  source: number;
  target: number;
}

/** Their particles and postpositions come after the word that they belong to. */
const POSTPOSITIONAL = new Set("bn hi ja ko ta tr ur".split(" "));

/**
 * The further links of one side's light words that have none. Such a word shares the first link of
 * the content word beside it, so that both words of "los peces", or of 魚は, translate "fish".
 */
export function attachLeftovers(
  links: readonly Positions[],
  side: keyof Positions,
  { words, language }: EncodedText,
): Positions[] {
  const firstLinks = new Map(links.toReversed().map((link) => [link[side], link]));
  const step = POSTPOSITIONAL.has(language ?? "") ? -1 : 1;
  return words.flatMap((word, at) => {
    const host = firstLinks.get(at + step);
    if (!host || firstLinks.has(at)) return [];
    const isAttached = kindOf(word) === "light" && kindOf(words[at + step]) === "content";
    return isAttached ? [{ ...host, [side]: at }] : [];
  });
}
