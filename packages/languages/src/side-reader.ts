import { assertSameSpace, type EncodedText, type Encoder } from "@clsts/scorers";
import { commonestOf, type Detector, UNDETERMINED } from "@clsts/text/internal";
import { countLanguages, detectorOf, lightDetectorOf, readingsOf } from "./detect.js";
import { sharedEncoder } from "./encoder-of.js";
import { languageChoices } from "./errors.js";
import { type PackOptions, type Shelf, shelfOf } from "./shelf.js";
import { describeUnreadSide, describeUnreadText, seemsUnread } from "./unread.js";

/** Texts whose languages go together, such as a file's lines or one column of a table. */
export interface Side {
  /** All of the texts, or the first of a stream. */
  texts: readonly string[];
  /** Starts the sentences of errors and warnings about them. */
  name: string;
}

export interface ReadingOptions extends PackOptions {
  /** Hears of text that no pack fits, and of a side that is not in the language given for it. */
  onWarning?: (message: string) => void;
  /** For a side that is one text: loads only the profiles of the languages that it may be in. */
  lightDetection?: boolean;
}

const DRIFT = { texts: 20, share: 0.2 };

/** Reads each text in its own language, with the rest of its side as the prior. */
export class SideReader {
  #hasWarned = false;

  private constructor(
    private readonly side: Side,
    private readonly shelf: Shelf,
    private readonly options: ReadingOptions,
    readonly detector: Detector,
    /** The encoder of the side's commonest language. */
    readonly usual: Encoder,
    /** Whether the side has words, and none of its texts has a pack. */
    readonly isUnreadable: boolean,
  ) {}

  static async open(side: Side, options: ReadingOptions): Promise<SideReader> {
    const shelf = shelfOf(options);
    const prior = side.texts.length > 1 ? await countLanguages(side.texts, options) : undefined;
    const detector = await (options.lightDetection && side.texts.length === 1
      ? lightDetectorOf(shelf, side.texts[0])
      : detectorOf(shelf, prior));
    const alone = () => detector.identify(side.texts[0] ?? "").language ?? UNDETERMINED;
    const { [UNDETERMINED]: unread = 0, ...read } = prior ?? { [alone()]: 1 };
    const commonest = commonestOf(read);
    const usual = sharedEncoder(await shelf.open(commonest ?? detector.expected));
    const isUnreadable = unread > 0 && commonest === undefined;
    return new SideReader(side, shelf, options, detector, usual, isUnreadable);
  }

  /** The readings of a stream's next texts. If many have left its language, they are their own prior. */
  async readingsOf(texts: readonly string[]): Promise<string[][]> {
    const readings = texts.map((text) => this.detector.readings(text));
    const others = readings.filter(([language]) => language !== this.usual.language).length;
    const isSample = texts[0] === this.side.texts[0] && texts.length === this.side.texts.length;
    if (isSample || others < Math.max(DRIFT.texts, DRIFT.share * texts.length)) return readings;
    const prior = await countLanguages(texts, this.options);
    return readingsOf(texts, { ...this.options, prior });
  }

  /** Encodes each text in the language at its position. One with `null` there has no words. */
  async encodeAs(
    texts: readonly string[],
    languages: readonly (string | null)[],
  ): Promise<EncodedText[]> {
    const positions = new Map<string | null, number[]>();
    for (const [position, language] of languages.entries()) {
      if (!positions.get(language)?.push(position)) positions.set(language, [position]);
    }
    const encoded = new Array<EncodedText>(texts.length);
    for (const [language, own] of positions) {
      const group = own.map((position) => texts[position]);
      const results = language === null ? this.#skip(group) : await this.#encode(group, language);
      for (let at = 0; at < own.length; at++) encoded[own[at]] = results[at];
    }
    return encoded;
  }

  /** Says that the side has no pack, and what to do. */
  describeUnreadable(): string {
    const choices = languageChoices(this.shelf.languages);
    const sample = this.side.texts.slice(0, 20).join("\n");
    return `${this.side.name} ${seemsUnread(sample, this.detector)}. ${choices}`;
  }

  async #encode(texts: string[], language: string): Promise<EncodedText[]> {
    if (language === this.usual.language) return this.usual.encode(texts);
    const encoder = sharedEncoder(await this.shelf.open(language));
    assertSameSpace(encoder, this.usual);
    return encoder.encode(texts);
  }

  #skip(texts: string[]): EncodedText[] {
    if (!this.#hasWarned) this.options.onWarning?.(this.#describeSkipped(texts[0]));
    this.#hasWarned = true;
    return texts.map((text) => ({ text, language: null, tokens: [], words: [] }));
  }

  #describeSkipped(text: string): string {
    const { name, texts } = this.side;
    const isWholeSide = texts.length === 1 && texts[0] === text;
    return (isWholeSide ? describeUnreadSide : describeUnreadText)(name, text, this.detector);
  }
}
