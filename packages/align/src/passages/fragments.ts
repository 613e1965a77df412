import type { EncodedText, Encoder } from "@clsts/scorers";
import { guardEncoder } from "@clsts/scorers/internal";
import { splitSentences } from "@clsts/text";
import { shiftTokens } from "../join-texts.js";

/** Tables and text with no punctuation make "sentences" of any length. */
const MAXIMUM_FRAGMENT_WORDS = 100;

/** A text, with the encoder for its language. */
export interface PassageDocument {
  readonly text: string;
  readonly encoder: Encoder;
}

/** A stretch of a document's text in UTF-16 units, as `slice` takes it. */
export interface TextSpan {
  readonly start: number;
  readonly end: number;
}

/** A sentence, or a piece of a very long one. It has at least one word. */
export interface Fragment extends TextSpan, EncodedText {}

export async function cutIntoFragments({ text, encoder }: PassageDocument): Promise<Fragment[]> {
  const sentences = splitSentences(text, { language: encoder.language });
  const encoded = await guardEncoder(encoder).encode(sentences.map((sentence) => sentence.text));
  return sentences.flatMap((sentence, index) => cutEvenly(sentence, encoded[index]));
}

function cutEvenly(sentence: TextSpan & { text: string }, encoded: EncodedText): Fragment[] {
  const { tokens, words, language } = encoded;
  const pieces = Math.ceil(words.length / MAXIMUM_FRAGMENT_WORDS);
  return Array.from({ length: pieces }, (_, piece) => {
    const first = Math.floor((piece * words.length) / pieces);
    const next = Math.floor(((piece + 1) * words.length) / pieces);
    const from = piece === 0 ? 0 : tokens[first].start;
    const to = piece === pieces - 1 ? sentence.text.length : tokens[next - 1].end;
    return {
      start: sentence.start + from,
      end: sentence.start + to,
      text: sentence.text.slice(from, to),
      language,
      tokens: shiftTokens(tokens.slice(first, next), -from),
      words: words.slice(first, next),
    };
  });
}
