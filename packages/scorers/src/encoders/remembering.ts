import type { EncodedText, Encoder } from "../encoder.js";
import { soundEncodings } from "./lookup.js";

/** The same encoder, but one that reads each text once. Past `mostWords`, new texts are not kept. */
export function rememberingEncoder(encoder: Encoder, mostWords = Infinity): Encoder {
  const known = new Map<string, EncodedText>();
  let words = 0;
  async function encode(texts: readonly string[]): Promise<EncodedText[]> {
    const held = texts.map((text) => known.get(text));
    const lacking = texts.filter((_, at) => !held[at]);
    const fresh = lacking.length > 0 ? await encoder.encode(lacking) : [];
    let next = 0;
    return held.map((earlier, at) => {
      if (earlier) return earlier;
      const encoded = fresh[next++];
      words += encoded.words.length + 1;
      if (words <= mostWords) known.set(texts[at], encoded);
      return encoded;
    });
  }
  if (soundEncodings.has(encoder.encode)) soundEncodings.add(encode);
  return { ...encoder, encode };
}
