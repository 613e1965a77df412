import { fitTranslations, type Losses } from "./fit-translations.js";
import { type Detail, detailsOf } from "./rows/write-rows.js";
import type { TranslationStream } from "./stream-translations.js";
import { Tally } from "./tally.js";
import { declareUtf8 } from "./text/declared-encoding.js";
import { groupPlurals, type Translation, type TranslationFormat } from "./unit.js";
import { translationWriter } from "./write-translations.js";
import type { TranslationWriter } from "./writer.js";

/** A file's stream, or units that no one file holds. */
export type Convertible =
  | TranslationStream
  | (Pick<TranslationStream, "from" | "to" | "pluralForms" | "unread"> & {
      format?: undefined;
      parts: Iterable<{ units: Translation[] }>;
    });

/** A stream of translations on its way into another format. The counts grow as it is read. */
export class Conversion implements Losses {
  readonly omitted = new Tally();
  readonly dropped = new Tally();
  readonly changed = new Tally();
  /** How many units have been written, and how many of them are gettext's numbered plural forms. */
  readonly written = { units: 0, plurals: 0 };
  readonly #stream: Convertible;
  readonly #format: TranslationFormat;

  constructor(stream: Convertible, format: TranslationFormat) {
    this.#stream = stream;
    this.#format = format;
  }

  /** What the new file lacks, counted by a plural noun such as "notes". */
  get losses(): [string, number][] {
    return this.#copied ? [] : [...this.#stream.unread, ...this.omitted, ...this.dropped];
  }

  /** Reads the stream only to find the further columns that a table of it needs. */
  async details(): Promise<Detail[]> {
    let details: Detail[] = [];
    for await (const units of this.#batches()) details = detailsOf(units, this.#format, details);
    return details;
  }

  /** The new file, in a piece for each part of the stream. None if no unit fits the format. */
  pieces(details?: Detail[]): AsyncGenerator<string> {
    const copied = this.#copied;
    return copied ? this.#copy(copied) : this.#rewrite(details);
  }

  /** The stream, if its own text is already what is asked for. */
  get #copied(): TranslationStream | undefined {
    const stream = this.#stream;
    return stream.format === this.#format && stream.isAsWritten ? stream : undefined;
  }

  /** Only the file's own text has all of its headers, groups and tools' extensions. */
  async *#copy({ encoding, parts }: TranslationStream): AsyncGenerator<string> {
    const decoder = new TextDecoder(encoding);
    let isFirst = true;
    for await (const { units, keep } of parts) {
      const text = decoder.decode(
        keep(() => true),
        { stream: true },
      );
      this.written.units += units.length;
      yield isFirst ? declareUtf8(text.trimStart()) : text;
      isFirst = false;
    }
  }

  async *#rewrite(details?: Detail[]): AsyncGenerator<string> {
    const { from, to, pluralForms } = this.#stream;
    const options = { format: this.#format, from, to, pluralForms };
    let writer: TranslationWriter | undefined;
    for await (const units of this.#batches()) {
      if (units.length === 0) continue;
      if (!writer) {
        writer = translationWriter(options, details, this.changed);
        yield writer.head;
      }
      this.written.units += units.length;
      this.written.plurals += units.filter(({ plural }) => typeof plural?.form === "number").length;
      yield [...writer.body(units)].join("");
    }
    if (writer) yield writer.tail;
  }

  /** The last entry of a part waits for the next, which may hold more of its plural forms. */
  async *#batches(): AsyncGenerator<Translation[]> {
    let waiting: Translation[] = [];
    for await (const { units } of this.#stream.parts) {
      const groups = [...groupPlurals([...waiting, ...fitTranslations(units, this.#format, this)])];
      waiting = groups.pop() ?? [];
      yield groups.flat();
    }
    yield waiting;
  }
}
