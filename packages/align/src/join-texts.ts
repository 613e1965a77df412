import type { EncodedText, Word } from "@clsts/scorers";
import type { Token } from "@clsts/text";

/** Neighbouring sentences as one text. Each token keeps its offsets in its own sentence. */
export function joinTexts(texts: readonly EncodedText[]): EncodedText {
  // `flatMap` takes many times as long as `concat`.
  return {
    tokens: ([] as Token[]).concat(...texts.map((text) => text.tokens)),
    words: ([] as Word[]).concat(...texts.map((text) => text.words)),
  };
}
