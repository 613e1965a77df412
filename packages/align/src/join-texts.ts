import type { EncodedText, Word } from "@clsts/scorers";
import { LazyText } from "@clsts/scorers/internal";
import type { Token } from "@clsts/text";

/** Neighbouring sentences as one text, with a space between them, in the language of the first. */
export function joinTexts(texts: readonly EncodedText[]): EncodedText {
  const strings = texts.map(({ text = "" }) => text);
  function tokens(): Token[] {
    let end = -1;
    return texts.flatMap((text, at) => {
      const start = end + 1;
      end = start + strings[at].length;
      return shiftTokens(text.tokens, start);
    });
  }
  // `flatMap` takes many times as long as `concat`.
  const words = ([] as Word[]).concat(...texts.map((text) => text.words));
  return new LazyText(words, tokens, strings.join(" "), texts[0]?.language);
}

export function shiftTokens(tokens: readonly Token[], by: number): Token[] {
  return tokens.map(({ text, start, end }) => ({ text, start: start + by, end: end + by }));
}
