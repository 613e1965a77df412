import { fitTranslations, type Losses } from "./fit-translations.js";
import { type Detail, detailsOf } from "./rows/write-rows.js";
import type { TranslationStream } from "./stream-translations.js";
import { Tally } from "./tally.js";
import { groupPlurals, type Translation, type TranslationFormat } from "./unit.js";
import { translationWriter } from "./write-translations.js";
import type { TranslationWriter } from "./writer.js";

/** A stream of translations on its way into another format. The counts grow as it is read. */
export class Conversion implements Losses {
  readonly omitted = new Tally();
  readonly dropped = new Tally();
  readonly changed = new Tally();
  /** How many units have been written, and how many of them are plural forms. */
  readonly written = { units: 0, plurals: 0 };
  readonly #stream: TranslationStream;
  readonly #format: TranslationFormat;

  constructor(stream: TranslationStream, format: TranslationFormat) {
    this.#stream = stream;
    this.#format = format;
  }

  /** Reads the stream only to find the further columns that a table of it needs. */
  async details(): Promise<Detail[]> {
    let details: Detail[] = [];
    for await (const units of this.#batches()) details = detailsOf(units, details);
    return details;
  }

  /** The new file, in a piece for each part of the stream. None if no unit fits the format. */
  async *pieces(details?: Detail[]): AsyncGenerator<string> {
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
      this.written.plurals += units.filter(({ plural }) => plural).length;
      yield [...writer.body(units)].join("");
    }
    if (writer) yield writer.tail;
  }

  /** The last entry of a part waits for the next, which may hold more of its plural forms. */
  async *#batches(): AsyncGenerator<Translation[]> {
    let waiting: Translation[] = [];
    for await (const { units } of this.#stream.parts) {
      const groups = groupPlurals([...waiting, ...fitTranslations(units, this.#format, this)]);
      waiting = groups.pop() ?? [];
      yield groups.flat();
    }
    yield waiting;
  }
}
