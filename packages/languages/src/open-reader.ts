import { inputError } from "@clsts/errors";
import type { Encoder, Reader } from "@clsts/scorers";
import { type Detector, primaryLanguage } from "@clsts/text/internal";
import { givenEncoder } from "./choose-encoders.js";
import { countLanguages, detectorOf } from "./detect.js";
import { encoderOf, type Language } from "./encoder-of.js";
import { shelfOf } from "./shelf.js";
import { type ReadingOptions, SideReader } from "./side-reader.js";
import { describeUnreadText } from "./unread.js";

export interface ReaderOptions extends ReadingOptions {
  /** The language of every text that names none of its own. By default each one's is detected. */
  from?: Language;
}

/**
 * What an index reads its entries and its queries with. `name` starts the sentences of warnings.
 * A collection of which no pack fits any text is refused with `CLSTS_UNSUPPORTED_LANGUAGE`.
 *
 * @throws As {@link encoderOf} does.
 */
export async function openReader(name: string, options: ReaderOptions = {}): Promise<Reader> {
  const { from } = options;
  return from === undefined ? detectingReader(name, options) : givenReader(name, from, options);
}

async function givenReader(name: string, from: Language, options: ReadingOptions): Promise<Reader> {
  const given = await encoderOf(from, options);
  const { language } = given;
  const readings = [language];
  let isChecked = false;
  async function each<Value>(texts: readonly string[], value: Value): Promise<Value[]> {
    if (!isChecked) await givenEncoder({ name, texts }, from, options);
    isChecked = true;
    return texts.map(() => value);
  }
  // An encoder with no pack has a space of its own, so no shipped pack could stand beside it.
  const reads = (tag: string) =>
    !given.checksum || primaryLanguage(tag) === primaryLanguage(language);
  return {
    language,
    detect: (texts) => each(texts, language),
    readings: (texts) => each(texts, readings),
    encoderOf: async (tag): Promise<Encoder> => (reads(tag) ? given : encoderOf(tag, options)),
  };
}

function detectingReader(name: string, options: ReadingOptions): Reader {
  const shelf = shelfOf(options);
  let hasWarned = false;
  function warnOf(unread: string | undefined, detector: Detector): void {
    if (unread === undefined || hasWarned) return;
    hasWarned = true;
    options.onWarning?.(describeUnreadText(name, unread, detector));
  }

  return {
    async detect(texts, known) {
      const prior = { ...(texts.length > 1 && (await countLanguages(texts, options))) };
      for (const [tag, count] of known) {
        prior[primaryLanguage(tag)] = (prior[primaryLanguage(tag)] ?? 0) + count;
      }
      const detector = await detectorOf(shelf, Object.keys(prior).length > 0 ? prior : undefined);
      const languages = texts.map((text) => detector.identify(text).language);
      const unread = languages.indexOf(null);
      const side =
        unread >= 0 && known.size === 0
          ? await SideReader.open({ name, texts }, options)
          : undefined;
      if (side?.isUnreadable)
        throw inputError("CLSTS_UNSUPPORTED_LANGUAGE", side.describeUnreadable());
      warnOf(texts[unread], detector);
      return languages;
    },
    async readings(texts) {
      const prior = texts.length > 1 ? await countLanguages(texts, options) : undefined;
      const detector = await detectorOf(shelf, prior);
      const readings = texts.map((text) => detector.readings(text));
      warnOf(texts[readings.findIndex(({ length }) => length === 0)], detector);
      return readings;
    },
    encoderOf: (tag) => encoderOf(tag, options),
  };
}
