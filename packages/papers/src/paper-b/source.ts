import type { EncodedText, Encoder } from "@clsts/scorers";

export interface Encoding {
  texts: EncodedText[];
  space: string;
  /** The time to encode, without that to load the encoder. */
  seconds: number;
}

/** An encoder that can be told from others without the cost of loading it. */
export interface Source {
  /** Changes whenever the vectors would. */
  identity: string;
  encode(texts: readonly string[]): Promise<Encoding>;
}

export async function timeEncoding(encoder: Encoder, texts: readonly string[]): Promise<Encoding> {
  const start = performance.now();
  const encoded = await encoder.encode(texts);
  return { texts: encoded, space: encoder.space, seconds: (performance.now() - start) / 1000 };
}
