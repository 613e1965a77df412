import type { EncodedText, Encoder, Reader } from "@clsts/scorers";
import { rememberingEncoder } from "@clsts/scorers/internal";

/** A text's language is judged by this much of its start. */
const SAMPLE = 2000;

export function sampleOf(text: string): string {
  return text.slice(0, SAMPLE);
}

export function placesByLanguage(
  texts: readonly { readonly language: string }[],
): Map<string, number[]> {
  const places = new Map<string, number[]>();
  for (let at = 0; at < texts.length; at++) {
    const { language } = texts[at];
    if (!places.get(language)?.push(at)) places.set(language, [at]);
  }
  return places;
}

/** Encodes each text in its language. `inspect` sees each encoder first, and may throw. */
export async function encodeEach(
  texts: readonly { readonly text: string; readonly language: string }[],
  reader: Pick<Reader, "encoderOf">,
  inspect?: (encoder: Encoder, language: string) => void,
): Promise<EncodedText[]> {
  const encoded = new Array<EncodedText>(texts.length);
  for (const [language, own] of placesByLanguage(texts)) {
    const encoder = await reader.encoderOf(language);
    inspect?.(encoder, language);
    const results = await encoder.encode(own.map((at) => texts[at].text));
    for (const [rank, at] of own.entries()) {
      const result = results[rank];
      // Another's encoder need not give a text its string or its language.
      encoded[at] =
        result.text === undefined ? { language, ...result, text: texts[at].text } : result;
    }
  }
  return encoded;
}

/** The same reader, but one that runs an encoder with no pack, such as a transformer, once for each text. */
export function remembering(reader: Reader): Reader {
  const twins = new Map<string, Encoder>();
  return {
    ...reader,
    async encoderOf(language) {
      const encoder = await reader.encoderOf(language);
      if (encoder.checksum) return encoder;
      const twin = twins.get(language) ?? rememberingEncoder(encoder);
      twins.set(language, twin);
      return twin;
    },
  };
}
