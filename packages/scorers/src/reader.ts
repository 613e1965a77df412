import { dropFrequent, type Encoder } from "./encoder.js";
import { guardEncoder } from "./encoders/guard-encoder.js";

/** Finds the language of each text, and the encoder of each language. */
export interface Reader {
  /** The language that it was told to expect, if any. */
  readonly language?: string;
  /**
   * The language of each text of a collection, or `null` where no pack fits. `known` counts the
   * collection's other texts by language.
   */
  detect(texts: readonly string[], known: ReadonlyMap<string, number>): Promise<(string | null)[]>;
  /** The languages that each text of a list may be in, likeliest first. */
  readings(texts: readonly string[]): Promise<(readonly string[])[]>;
  /** @throws `CLSTS_UNKNOWN_LANGUAGE`, if it has only some languages and this is not one. */
  encoderOf(language: string): Promise<Encoder>;
}

/** An encoder reads every text as its own language. */
export function readerOf(source: Encoder | Reader): Reader {
  if (!("encode" in source)) return source;
  const encoder = guardEncoder(source);
  const { language } = encoder;
  const readings = [language];
  return {
    language,
    detect: async (texts) => texts.map(() => language),
    readings: async (texts) => texts.map(() => readings),
    encoderOf: async () => encoder,
  };
}

/** The same encoder, leaving out its language's `count` most frequent words. */
export function droppingFrequent(encoder: Encoder, count: number): Encoder {
  if (count === 0) return encoder;
  return {
    ...encoder,
    checksum: undefined,
    encode: async (texts) => (await encoder.encode(texts)).map((text) => dropFrequent(text, count)),
  };
}

/** The same for each of a reader's encoders. */
export function withoutFrequent(reader: Reader, count: number): Reader {
  return {
    ...reader,
    encoderOf: async (tag) => droppingFrequent(await reader.encoderOf(tag), count),
  };
}
