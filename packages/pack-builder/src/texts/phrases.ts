import { fold, tokenize } from "@clsts/text";

/** A text and its translation. */
export type Pair = readonly [string, string];

/** The folded tokens of a text, joined by spaces. */
export function foldPhrase(text: string): string {
  return tokenize(text)
    .map((token) => fold(token.text))
    .join(" ");
}
