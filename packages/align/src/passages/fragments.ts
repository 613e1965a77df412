import type { EncodedText, Encoder } from "@clsts/scorers";
import { guardEncoder } from "@clsts/scorers/internal";
import { splitSentences } from "@clsts/text";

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

function cutEvenly({ start, end }: TextSpan, { tokens, words }: EncodedText): Fragment[] {
  const pieces = Math.ceil(words.length / MAXIMUM_FRAGMENT_WORDS);
  return Array.from({ length: pieces }, (_, piece) => {
    const first = Math.floor((piece * words.length) / pieces);
    const next = Math.floor(((piece + 1) * words.length) / pieces);
    return {
      start: piece === 0 ? start : start + tokens[first].start,
      end: piece === pieces - 1 ? end : start + tokens[next - 1].end,
      tokens: tokens.slice(first, next),
      words: words.slice(first, next),
    };
  });
}
