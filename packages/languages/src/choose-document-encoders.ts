import { assertSameSpace, type Encoder } from "@clsts/scorers";
import { chooseEncoder, type LanguageOptions } from "./choose-encoders.js";
import type { Language } from "./encoder-of.js";

export interface LanguageDocument {
  /** Starts the sentences of errors and warnings about it. */
  readonly name: string;
  readonly text: string;
  /** Overrides the language of its side. */
  readonly language?: Language;
}

/** The language is told from lines all over a text, and a text may be one long line. */
const SAMPLE_LINE = /\S.{0,200}\S{0,40}/gsu;

/**
 * An encoder for one document, and then for each that it is compared with, all in one space.
 * One of those that no pack fits gets `null`, and `onWarning` hears of it.
 *
 * @throws As `chooseEncoders` does.
 */
export async function chooseDocumentEncoders(
  first: LanguageDocument,
  others: readonly LanguageDocument[],
  options: LanguageOptions = {},
): Promise<[Encoder, ...(Encoder | null)[]]> {
  function choose({ name, text, language }: LanguageDocument, given?: Language) {
    const side = { name, texts: text.match(SAMPLE_LINE) ?? [] };
    return chooseEncoder(side, { ...options, from: language ?? given });
  }
  const encoders: [Encoder, ...(Encoder | null)[]] = [await choose(first, options.from)];
  for (const document of others) {
    const encoder = await choose(document, options.to).catch((error) => {
      if (error?.code !== "CLSTS_UNSUPPORTED_LANGUAGE") throw error;
      options.onWarning?.(`${document.name} is left out. ${error.message}`);
      return null;
    });
    if (encoder) assertSameSpace(encoders[0], encoder);
    encoders.push(encoder);
  }
  return encoders;
}
