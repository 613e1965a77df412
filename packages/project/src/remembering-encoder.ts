import type { EncodedText, Encoder } from "@clsts/scorers";
import { soundEncodings } from "@clsts/scorers/internal";

/** Each word holds a vector, so this is some tens of megabytes. Later texts are encoded anew. */
const MOST_WORDS = 40_000;

const twins = new WeakMap<Encoder, Encoder>();

/** A pack's encoder that reads each text once, for sources that every language comes back to. */
export function remembering(encoder: Encoder): Encoder {
  const twin = twins.get(encoder) ?? createTwin(encoder);
  twins.set(encoder, twin);
  return twin;
}

function createTwin(encoder: Encoder): Encoder {
  const known = new Map<string, EncodedText>();
  let words = 0;
  async function encode(texts: readonly string[]): Promise<EncodedText[]> {
    const held = texts.map((text) => known.get(text));
    const fresh = await encoder.encode(texts.filter((_, at) => !held[at]));
    let next = 0;
    return held.map((earlier, at) => {
      if (earlier) return earlier;
      const encoded = fresh[next++];
      words += encoded.words.length + 1;
      if (words <= MOST_WORDS) known.set(texts[at], encoded);
      return encoded;
    });
  }
  soundEncodings.add(encode);
  return { ...encoder, encode };
}
