import { inputError } from "@clsts/errors";
import { assertSameSpace, type Encoder } from "@clsts/scorers";
import { soundEncodings } from "@clsts/scorers/internal";
import { doubtAbout } from "./check-language.js";
import { encoderOf, type Language } from "./encoder-of.js";
import { isPack } from "./shelf.js";
import { type ReadingOptions, type Side, SideReader } from "./side-reader.js";

export interface LanguageOptions extends ReadingOptions {
  /** The first side's language. When it is left out, each text's own is detected. */
  from?: Language;
  /** The same for the second side. */
  to?: Language;
}

/**
 * An encoder for each of two sides, in one space.
 *
 * @throws `CLSTS_SPACE_MISMATCH`, and as {@link chooseEncoder} does.
 */
export async function chooseEncoders(
  source: Side,
  target: Side,
  options: LanguageOptions = {},
): Promise<[source: Encoder, target: Encoder]> {
  const first = await chooseEncoder(source, options);
  const second = await chooseEncoder(target, { ...options, from: options.to });
  assertSameSpace(first, second);
  return [first, second];
}

/**
 * An encoder for one side. With no language given, it reads each text in its own, and its
 * `language` is the side's commonest. A text that no pack fits is encoded with no words.
 *
 * @throws `CLSTS_UNSUPPORTED_LANGUAGE` if no pack fits any text, and as {@link encoderOf} does.
 */
export async function chooseEncoder(
  side: Side,
  options: Omit<LanguageOptions, "to"> = {},
): Promise<Encoder> {
  if (options.from !== undefined) return givenEncoder(side, options.from, options);
  const reader = await SideReader.open(side, options);
  if (reader.isUnreadable) {
    throw inputError("CLSTS_UNSUPPORTED_LANGUAGE", reader.describeUnreadable());
  }
  function encode(texts: readonly string[]) {
    const languages = texts.map((text) => reader.detector.identify(text).language);
    return reader.encodeAs(texts, languages);
  }
  soundEncodings.add(encode);
  return { language: reader.usual.language, space: reader.usual.space, encode };
}

/** The encoder of a given language, after a warning if the side is plainly in another. */
export async function givenEncoder(
  { name, texts }: Side,
  language: Language,
  options: ReadingOptions,
): Promise<Encoder> {
  const encoder = await encoderOf(language, options);
  const isCheckable = texts.length > 0 && (typeof language === "string" || isPack(language));
  const doubt =
    options.onWarning &&
    isCheckable &&
    (await doubtAbout(name, texts, encoder, options.lightDetection));
  if (doubt) options.onWarning?.(doubt);
  return encoder;
}
